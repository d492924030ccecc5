#include "verifier/refine/abstract/tables.h"

#include "encoders/term/build.h"
#include "encoders/term/rebuild.h"
#include "encoders/term/table.h"

namespace assay {
namespace {

Term replaceLookups(Term formula, llvm::function_ref<Term(Term)> replace) {
  llvm::DenseMap<Term, Term> results;
  return rebuildMentioning(formula, Role::Any, results,
                           [&](Term term, llvm::ArrayRef<Term> operands) {
                             term = term.graph().withOperands(term, operands);
                             return isLookup(term) ? replace(term) : term;
                           });
}

Term expand(Term lookup) {
  const std::vector<std::uint64_t>& entries = lookup.symbol().table;
  const Term index = lookup[0];
  std::vector<Term> level;
  level.reserve(entries.size());
  for (std::uint64_t entry : entries)
    level.push_back(constantLike(lookup, entry));
  const Term last = level.back();
  for (unsigned bit = 0; level.size() > 1; ++bit) {
    for (std::size_t place = 0; place < level.size(); place += 2)
      level[place / 2] = place + 1 < level.size()
                             ? ite(extract(index, bit, 1), level[place + 1], level[place])
                             : level[place];
    level.resize(llvm::divideCeil(level.size(), 2));
  }
  return ite(ult(index, constantLike(index, entries.size())), level.front(), last);
}

} // namespace

std::uint64_t entriesLookedUp(Term formula) {
  std::uint64_t entries = 0;
  for (Term term : subterms(formula))
    entries += isLookup(term) ? term.symbol().table.size() : 0;
  return entries;
}

Term forgetTables(Term formula) {
  Graph& graph = formula.graph();
  return replaceLookups(formula, [&](Term lookup) {
    const std::string name = "table " + std::to_string(lookup.parameter());
    return graph.apply(graph.sharedFunction(name, lookup.width()), lookup[0]);
  });
}

Term expandTables(Term formula) { return replaceLookups(formula, expand); }

} // namespace assay
