#include "verifier/search/edit/reductions.h"

#include "verifier/search/edit/families.h"
#include "verifier/search/edit/rewire.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace assay::edit {
namespace {

/// Erases the stores and calls of each half, quarter and eighth, and returns from the end of each.
void addCuts(const Listing& listing, std::vector<Candidate>& candidates) {
  const std::vector<Statement>& statements = listing.statements();
  const std::string passes = deadCodePasses(listing.isMlir());
  for (size_t parts = 2; parts <= 8 && parts * 2 <= statements.size(); parts *= 2)
    for (size_t part = 0; part < parts; ++part) {
      const size_t end = statements.size() * (part + 1) / parts;
      std::vector<Change> erased;
      for (size_t at = statements.size() * part / parts; at < end; ++at)
        if (const Statement& each = statements[at];
            each.result.empty() && (each.line.contains("store") || each.line.contains("call ")))
          erased.push_back({each.whole, ""});
      candidates.push_back({listing.with(erased), passes});
      if (const Statement& last = statements[end - 1]; parts == 8 && !last.result.empty())
        for (Text type : listing.likelyTypes(last))
          candidates.push_back({returning(listing, last, type), passes});
    }
}

/// Drops each parameter, and each word that may be an attribute.
void addHeaderCuts(const Listing& listing, Text header, std::vector<Candidate>& candidates) {
  const Text parameters =
      throughClosing(header.substr(header.find('@')), '(', ')').split('(').second;
  for (Text parameter : llvm::split(parameters.substr(0, parameters.size() - 1), ", ")) {
    const bool isFirst = parameter.begin() == parameters.begin();
    const bool isLast = parameter.end() + 1 >= parameters.end();
    candidates.push_back({listing.with({{between(parameter.begin() - (isFirst ? 0 : 2),
                                                 parameter.end() + (isFirst && !isLast ? 2 : 0)),
                                         ""}})});
  }
  for (Text word : wordsOf(header))
    if (!listing.isMlir() && !word.starts_with("%") && typesIn(word).empty()) {
      const Text rest = between(word.begin(), header.end());
      const bool takesMore = rest.substr(word.size()).starts_with("(");
      candidates.push_back(
          {listing.with({{takesMore ? throughClosing(rest, '(', ')') : word, ""}})});
    }
}

/// No pass erases a global variable that other modules can see.
std::string withoutUnusedGlobals(const Listing& listing) {
  llvm::StringMap<size_t> mentions;
  for (Text word : wordsOf(listing.text()))
    ++mentions[word];
  std::vector<Change> changes;
  for (Text line : llvm::split(listing.text(), '\n'))
    if (line.starts_with("@") && mentions[wordsOf(line).front()] == 1)
      changes.push_back({line, ""});
  return listing.with(changes);
}

} // namespace

std::string deadCodePasses(bool isMlir) {
  return isMlir ? "cse,symbol-dce" : "function(adce),globaldce";
}

std::vector<Candidate> broadReductions(const Listing& listing) {
  const std::string text = listing.text().str();
  std::vector<Candidate> candidates{{text, deadCodePasses(listing.isMlir())}};
  if (listing.isMlir())
    candidates.push_back({text, "symbol-dce"});
  else
    for (const char* passes : {"globaldce", "simplifycfg", "sroa"})
      candidates.push_back({text, passes});
  if (listing.text().contains("!dbg"))
    candidates.push_back({text, "strip"});
  candidates.push_back({withoutUnusedGlobals(listing)});
  addCuts(listing, candidates);
  const char* header = nullptr;
  for (const Statement& statement : listing.statements())
    if (std::exchange(header, statement.header.data()) != statement.header.data())
      addHeaderCuts(listing, statement.header, candidates);
  for (Text type : {"i16", "i32", "i64"})
    candidates.push_back({retyped(listing, type, "i8")});
  for (Text line : llvm::split(listing.text(), '\n'))
    if (line.starts_with("!llvm.") || line.starts_with("attributes ") || line.trim() == "// -----")
      candidates.push_back({listing.with({{line, ""}})});
  return candidates;
}

std::vector<Candidate> reductionsAt(const Listing& listing, const Statement& statement) {
  std::vector<Candidate> candidates;
  // Erasing dead code may erase the fault too, so each cut is also tried bare.
  const auto cut = [&](const std::string& text) {
    candidates.push_back({text, deadCodePasses(listing.isMlir())});
    candidates.push_back({text});
  };
  const auto change = [&](Text place, Text text, const char* passes = "") {
    candidates.push_back({listing.with({{place, text.str()}}), passes});
  };
  cut(listing.with({{statement.whole, ""}}));
  if (!statement.result.empty()) {
    for (Text type : listing.likelyTypes(statement)) {
      cut(madeArgument(listing, statement, type));
      candidates.push_back({returning(listing, statement, type), deadCodePasses(listing.isMlir())});
    }
    for (Text operand : statement.operands)
      cut(replacedBy(listing, statement, operand));
    if (!listing.isMlir())
      cut(replacedBy(listing, statement, "zeroinitializer"));
  }
  if ((statement.operation == "br" || statement.operation == "switch") &&
      statement.operands.size() > 1)
    for (Text condition : {"0", "1"})
      change(statement.operands.front(), condition, "simplifycfg");
  if (!takesFastMath(statement.operation))
    for (Text flag : flagsFor(statement.operation))
      if (statement.line.contains(flag))
        change(statement.line.substr(statement.line.find(flag), flag.size()), "");
  if (statement.line.contains(", !"))
    change(statement.line.substr(statement.line.find(", !")), "");
  for (Text number : numbersIn(statement.line))
    if (!statement.operation.contains("shuffle") && !number.contains('.'))
      for (Text simpler : {"0", "1", "2"})
        change(number, simpler);
  return candidates;
}

} // namespace assay::edit
