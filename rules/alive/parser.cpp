#include "rules/alive/parser.h"

#include "encoders/semantics/not_modelled.h"
#include "rules/alive/instruction.h"
#include "rules/alive/sections.h"

#include <fmt/format.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/SourceMgr.h>

namespace assay::alive {
namespace {

using namespace patterns;
using llvm::StringRef;

[[noreturn]] void fail(StringRef name, std::string_view complaint) {
  throw SyntaxError(name.begin(), fmt::format("`{}` {}", name.str(), complaint));
}

/// Reads one rule. The precondition comes last, since it speaks of the names of both sides.
class RuleReader {
public:
  Pattern read(const Sections& rule) && {
    const StringRef root = readSource(rule.source);
    const llvm::StringMap<NodeId> sourceNames = names_;
    readTarget(rule, root);
    if (rule.precondition) {
      Cursor cursor(*rule.precondition);
      readPrecondition(cursor, draft_, [&](StringRef name) {
        if (sourceNames.contains(name))
          return sourceNames.at(name);
        const NodeId id = known(name);
        if (!draft_[id].isConstant)
          fail(name, "is only in the target, so the precondition cannot speak of it");
        return id;
      });
    }
    draft_.widths.finish(draft_.pattern);
    return std::move(draft_.pattern);
  }

private:
  /// Returns the name of the root.
  StringRef readSource(llvm::ArrayRef<StringRef> lines) {
    std::vector<StringRef> defined;
    for (StringRef line : lines) {
      const auto [name, id] = readStatement(line, [&](StringRef used) { return input(used); });
      if (!names_.try_emplace(name, id).second)
        fail(name, "is defined twice, or used before its definition");
      defined.push_back(name);
    }
    const NodeId root = draft_.pattern.source = names_.at(defined.back());
    const std::vector<NodeId> used = coneOf(draft_.pattern, root);
    for (StringRef name : defined)
      if (!std::ranges::binary_search(used, names_.at(name)))
        idle_.push_back(name);
    return defined.back();
  }

  /// The target may use the source's values, and define their names anew.
  void readTarget(const Sections& rule, StringRef root) {
    llvm::StringSet<> defined;
    for (StringRef line : rule.target) {
      const auto [name, id] = readStatement(line, [&](StringRef used) { return known(used); });
      if (!defined.insert(name).second)
        fail(name, "is defined twice in the target");
      if (const auto old = names_.find(name); old != names_.end()) {
        if (draft_[old->second].isInput() && draft_[old->second].name == name)
          fail(name, "is an input, which the target cannot define");
        draft_.at = name.begin();
        draft_.unify(old->second, id);
      }
      names_[name] = id;
    }
    if (!defined.contains(root))
      throw SyntaxError(
          rule.arrow.begin(),
          fmt::format("the target must define `{}`, the source's last value", root.str()));
    draft_.pattern.target = names_.at(root);
    for (StringRef name : idle_) {
      if (defined.contains(name))
        throw NotModelled(fmt::format("a second result, `{}`, in a rule", name.str()));
      fail(name, fmt::format("does not lead to `{}`, the source's last value", root.str()));
    }
  }

  std::pair<StringRef, NodeId> readStatement(StringRef line, Resolver resolve) {
    Cursor cursor(line);
    draft_.at = line.begin();
    rejectUnmodelled(cursor);
    if (line.ends_with(":"))
      throw NotModelled("control flow in a rule");
    if (!cursor.word().starts_with("%") && !cursor.word().starts_with("C"))
      cursor.failExpecting("a statement such as `%r = add %x, 1`");
    const StringRef name = cursor.takeWord();
    cursor.expect("=");
    const size_t before = draft_.pattern.nodes.size();
    const NodeId id = readDefinition(cursor, draft_, namedWidths_, resolve);
    cursor.expectEnd();
    if (name.starts_with("C") && !draft_[id].isConstant)
      fail(name, "names a constant, but what follows is none");
    if (id >= before && !draft_[id].isInput())
      draft_[id].name = name;
    return {name, id};
  }

  /// In the source, a new name is an input.
  NodeId input(StringRef name) {
    const auto [place, isNew] = names_.try_emplace(name);
    if (isNew) {
      place->second = draft_.leaf(name.starts_with("%") ? Kind::Value : Kind::Constant,
                                  draft_.widths.variable());
      draft_[place->second].name = name;
    }
    return place->second;
  }

  NodeId known(StringRef name) const {
    if (!names_.contains(name))
      fail(name, "is neither in the source nor defined earlier in the target");
    return names_.at(name);
  }

  Draft draft_;
  llvm::StringMap<NodeId> names_;
  NamedWidths namedWidths_;
  std::vector<StringRef> idle_; ///< An error, unless the rule turns out not to be modelled.
};

Pattern readRule(const Sections& rule) {
  try {
    return RuleReader().read(rule);
  } catch (const NotModelled& gap) {
    Pattern pattern;
    pattern.unsupported = gap.what();
    return pattern;
  }
}

std::string describe(const SyntaxError& error, const std::string& text, const std::string& path) {
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, path), {});
  std::string message;
  llvm::raw_string_ostream out(message);
  sources
      .GetMessage(llvm::SMLoc::getFromPointer(error.at), llvm::SourceMgr::DK_Error, error.message)
      .print(nullptr, out, /*ShowColors=*/false, /*ShowKindLabel=*/false);
  return StringRef(message).rtrim().str();
}

} // namespace

std::vector<Pattern> parseRules(const std::string& text, const std::string& path) try {
  std::vector<Pattern> patterns;
  llvm::StringSet<> names;
  for (const Sections& rule : splitIntoRules(text)) {
    std::string name = (rule.name.empty() ? llvm::sys::path::stem(path) : rule.name).str();
    if (!names.insert(name).second)
      name += fmt::format(" (line {})", rule.lineNumber);
    patterns.emplace_back(readRule(rule)).name = std::move(name);
  }
  return patterns;
} catch (const SyntaxError& error) {
  throw RuleError(describe(error, text, path));
}

} // namespace assay::alive
