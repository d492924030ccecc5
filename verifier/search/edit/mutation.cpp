// Rewrites match pairs and chains of like operations, so most kinds of mutation can also be made at
// every like place at once. One change at a time would mostly just stop the match.

#include "verifier/search/edit/mutation.h"

#include "verifier/search/edit/families.h"
#include "verifier/search/edit/rewire.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay::edit {
namespace {

/// An intrinsic is known by its name without types, which the parser adds again.
Text stemOf(Text word) { return word.starts_with("@llvm.") ? word.rsplit('.').first : word; }

std::string changeOperation(const Site& site) {
  const auto& [listing, statement, random] = site;
  std::vector<Text> words = wordsOf(statement.line);
  std::erase_if(words,
                [](Text word) { return familyOf(stemOf(word)).empty() || !typesIn(word).empty(); });
  if (words.empty())
    return "";
  const Text word = random.pick(words);
  // An operation that is there already is the likeliest to complete a pattern.
  std::vector<Text> others = familyOf(stemOf(word));
  if (random.oneIn(2))
    std::erase_if(others, [&](Text other) { return !listing.text().contains(other); });
  const Text other = random.pick(others);
  std::vector<Change> changes{{word, other.str()}};
  if (random.oneIn(2))
    return listing.with(changes);
  const bool exchanges = random.oneIn(2);
  for (const Statement& each : listing.statements())
    for (Text place : wordsOf(each.line))
      if (place == word || (exchanges && place == other))
        changes.push_back({place, (place == word ? other : word).str()});
  return listing.with(changes);
}

std::string toggleFlag(const Site& site) {
  const auto& [listing, statement, random] = site;
  std::vector<Text> flags = flagsFor(statement.operation);
  if (random.oneIn(2))
    std::erase_if(flags, [&](Text flag) { return !site.statement.line.contains(flag); });
  if (flags.empty())
    return "";
  const std::string flag = " " + random.pick(flags).str();
  const bool drops = statement.line.contains(flag);
  const size_t reach = random.below(3);
  std::vector<Change> changes;
  for (const Statement& each : listing.statements()) {
    const bool chosen = reach == 0   ? &each == &statement
                        : reach == 1 ? each.operation == statement.operation
                                     : flagsFor(each.operation) == flagsFor(statement.operation);
    if (!chosen || each.line.contains(flag) != drops)
      continue;
    if (drops)
      changes.push_back({each.line.substr(each.line.find(flag), flag.size()), ""});
    else
      changes.push_back(
          {after(listing.isMlir() ? each.line.split(" : ").first : each.operation), flag});
  }
  return listing.with(changes);
}

std::string swapOperands(const Site& site) {
  if (site.statement.operands.size() < 2)
    return "";
  const Text first = site.random.pick(site.statement.operands);
  const Text second = site.random.pick(site.statement.operands);
  return site.listing.with({{first, second.str()}, {second, first.str()}});
}

/// Another value takes an operand's place: here, at the next use too, or from here on.
std::string changeOperand(const Site& site) {
  const auto& [listing, statement, random] = site;
  const Text operand = random.pick(statement.operands);
  const Text value = random.pick(listing.valuesBefore(statement));
  if (operand.empty() || value.empty())
    return "";
  const size_t count = std::array<size_t, 4>{1, 1, 2, SIZE_MAX}[random.below(4)];
  std::vector<Change> changes;
  for (Text use : listing.usesOf(operand, statement))
    if (use.begin() >= operand.begin() && changes.size() < count)
      changes.push_back({use, value.str()});
  return listing.with(changes);
}

/// Uses one of two arguments, or of two earlier values, for both.
std::string mergeValues(const Site& site) {
  const std::vector<Text> values = site.listing.valuesBefore(
      site.random.oneIn(2) ? site.listing.statements().front() : site.statement);
  const Text kept = site.random.pick(values);
  std::vector<Change> changes;
  for (Text use : site.listing.usesOf(site.random.pick(values), site.statement))
    changes.push_back({use, kept.str()});
  return site.listing.with(changes);
}

std::string makeOperandConstant(const Site& site) {
  const auto& [listing, statement, random] = site;
  const Text operand = random.pick(statement.operands);
  const Text type = random.pick(typesIn(statement.line));
  if (operand.empty() || type.empty())
    return "";
  const Text element = wordsOf(type).back();
  const bool isInteger = element.starts_with("i") || element.contains("xi");
  const std::string number =
      random.pick({"0", "1", "-1", "2", "-0"}).str() + (isInteger ? "" : ".0");
  const bool isShaped = type.contains('<');
  if (!listing.isMlir())
    return listing.with(
        {{operand, isShaped ? fmt::format("splat ({} {})", element.str(), number) : number}});
  const std::string name = fmt::format("%k{}", listing.text().size());
  return listing.with({{operand, name},
                       {before(statement.line),
                        fmt::format("{} = arith.constant {} : {}\n", name,
                                    isShaped ? "dense<" + number + ">" : number, type.str())}});
}

/// Puts one more operation between a result and one of its uses.
std::string insertOperation(const Site& site) {
  const auto& [listing, statement, random] = site;
  const Text use = random.pick(listing.usesOf(statement.result, statement));
  if (use.empty())
    return "";
  const std::string type = random.pick(listing.likelyTypes(statement)).str();
  const Text operation =
      listing.isMlir()
          ? random.pick({"arith.negf", "math.absi", "arith.addi", "arith.xori", "arith.mulf"})
          : random.pick({"fneg", "freeze", "add", "sub", "xor", "fadd", "fmul"});
  std::string operands = statement.result.str();
  if (!operation.contains("neg") && !operation.contains("abs") && operation != "freeze")
    operands += ", " + random.pick(listing.valuesBefore(statement)).str();
  const std::string name = fmt::format("%m{}", listing.text().size());
  return listing.with(
      {{use, name},
       {after(statement.whole),
        fmt::format("{} = {} {}\n", name, operation.str(),
                    listing.isMlir() ? operands + " : " + type : type + " " + operands)}});
}

std::string addUse(const Site& site) {
  const auto& [listing, statement, random] = site;
  const std::string type = random.pick(listing.likelyTypes(statement)).str();
  const std::string value = statement.result.str();
  const std::string callee = fmt::format("@use{}", listing.text().size());
  if (value.empty())
    return "";
  return listing.with(
      {{before(statement.header), listing.isMlir()
                                      ? fmt::format("func.func private {}({})\n", callee, type)
                                      : fmt::format("declare void {}({})\n", callee, type)},
       {after(statement.whole),
        listing.isMlir() ? fmt::format("func.call {}({}) : ({}) -> ()\n", callee, value, type)
                         : fmt::format("call void {}({} {})\n", callee, type, value)}});
}

std::string bypass(const Site& site) {
  return replacedBy(site.listing, site.statement, site.random.pick(site.statement.operands));
}

std::string returnEarlier(const Site& site) {
  return returning(site.listing, site.statement,
                   site.random.pick(site.listing.likelyTypes(site.statement)));
}

} // namespace

Mutation mutate(const Listing& listing, Random& random) {
  using enum Aspect;
  struct Kind {
    std::string (*make)(const Site&);
    Aspect aspect;
  };
  // A kind that is listed twice is drawn twice as often.
  constexpr Kind kinds[] = {{changeOperation, Operation},
                            {changeOperation, Operation},
                            {insertOperation, Operation},
                            {bypass, Operation},
                            {toggleFlag, Flag},
                            {toggleFlag, Flag},
                            {swapOperands, Operand},
                            {changeOperand, Operand},
                            {changeOperand, Operand},
                            {mergeValues, Operand},
                            {makeOperandConstant, Operand},
                            {addUse, Use},
                            {returnEarlier, Use},
                            {changeNumber, Literal},
                            {changeNumber, Literal},
                            {swapNumbers, Literal},
                            {renumberRun, Literal},
                            {spellOutSplat, Literal},
                            {changeScalarType, Type},
                            {changeSize, Type},
                            {addDimension, Type}};
  const std::vector<Statement>& statements = listing.statements();
  if (statements.empty())
    return {};
  const auto [make, aspect] = kinds[random.below(std::size(kinds))];
  Candidate mutant{make({listing, statements[random.below(statements.size())], random})};
  // A new operand can make two statements the same, which patterns see only once they are one.
  if (aspect == Operand && random.oneIn(2))
    mutant.passes = listing.isMlir() ? "cse" : "early-cse";
  return {std::move(mutant), aspect};
}

} // namespace assay::edit
