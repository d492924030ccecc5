#include "oracles/case.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Regex.h>

#include <random>

namespace assay::oracles {
namespace {

/// Takes an entry by `turn`, and leaves in that what the next list goes by.
std::string entryOf(const char* list, std::uint64_t& turn, std::mt19937_64& random) {
  llvm::SmallVector<llvm::StringRef> entries;
  llvm::SplitString(list, entries);
  const llvm::StringRef entry = entries[turn % entries.size()];
  turn += turn / entries.size();
  return entry == "i?" ? fmt::format("i{}", 2 + (random() % 127)) : entry.str();
}

struct Filling {
  Language language;
  std::string element;
  std::string shape;
  std::string other;

  std::string scalar(llvm::StringRef type) const {
    if (language == Language::Mlir)
      return type.str();
    return llvm::StringSwitch<llvm::StringRef>(type)
        .Case("f16", "half")
        .Case("bf16", "bfloat")
        .Case("f32", "float")
        .Case("f64", "double")
        .Case("f128", "fp128")
        .Default(type)
        .str();
  }

  std::string shaped(llvm::StringRef type) const {
    if (shape == "-")
      return scalar(type);
    if (language == Language::Llvm)
      return fmt::format("<{}{} x {}>", shape[0] == '[' ? "vscale x " : "",
                         llvm::StringRef(shape).trim("[]").str(), scalar(type));
    return fmt::format("{}<{}x{}>", shape[0] == 't' ? "tensor" : "vector",
                       llvm::StringRef(shape).ltrim('t').str(), scalar(type));
  }

  std::string argument(char name) const {
    const std::string type = shaped(name == 'm' ? "i1" : element);
    return language == Language::Llvm ? fmt::format("{} %{}", type, name)
                                      : fmt::format("%{}: {}", name, type);
  }

  std::string operator()(const std::string& text) const {
    std::string filled;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] != '$') {
        filled += text[at] == ';' ? '\n' : text[at];
        continue;
      }
      switch (const char letter = text[++at]) {
      case 'E': filled += scalar(element); break;
      case 'F': filled += scalar(other); break;
      case 'T': filled += shaped(element); break;
      case 'U': filled += shaped(other); break;
      case 'W': filled += element.substr(element.find_first_of("123456789")); break;
      case '<': {
        const std::size_t start = std::exchange(at, text.find('>', at)) + 1;
        filled += shaped((*this)(text.substr(start, at - start)));
        break;
      }
      default: filled += argument(letter);
      }
    }
    return filled;
  }
};

} // namespace

std::vector<std::string> alternativesOf(const std::string& text) {
  const llvm::Regex group(R"(\(([^()]*\|[^()]*)\))");
  std::vector<std::string> done;
  for (std::vector<std::string> pending{text}; !pending.empty();) {
    const std::string next = std::move(pending.back());
    pending.pop_back();
    llvm::SmallVector<llvm::StringRef> found;
    if (!group.match(next, &found)) {
      done.push_back(next);
      continue;
    }
    for (llvm::StringRef choice : llvm::split(found[1], '|'))
      pending.push_back(
          std::string(next).replace(found[0].data() - next.data(), found[0].size(), choice));
  }
  std::ranges::reverse(done);
  return done;
}

std::vector<Instance> instancesOf(const Case& written, Language language, std::uint64_t round) {
  std::vector<Instance> instances;
  std::mt19937_64 random(round);
  for (const std::string& text : alternativesOf(written.signature + '\n' + written.body)) {
    std::uint64_t turn = round + instances.size();
    const Types& types = written.types;
    const Filling fill{language, entryOf(types.elements, turn, random),
                       entryOf(types.shapes, turn, random), entryOf(types.others, turn, random)};
    const auto [signature, body] = llvm::StringRef(text).split('\n');
    instances.push_back({fill(signature.str()), fill(body.str()), fill(written.rules.restated),
                         fill(written.rules.prelude), &written.rules});
  }
  return instances;
}

std::string withEnding(const std::string& body, const std::string& end) {
  if (llvm::Regex("(^|[\n ])ret(urn)? ").match(body))
    return body;
  return std::string(body).insert(body.rfind('\n') + 1, "%result = ") + '\n' + end;
}

} // namespace assay::oracles
