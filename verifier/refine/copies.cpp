/// Simplifying a lane costs many times as much as reading it, so copies are looked for first in the
/// terms as they were encoded. If a group of claims holds, then either it holds with just the part
/// of the source's UB that shares symbols with it, and so does any renaming of the two, or the rest
/// of that UB is certain, and excuses everything.

#include "verifier/refine/copies.h"

#include "encoders/term/build.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/partition.h"

#include <llvm/ADT/SmallVectorExtras.h>

#include <set>

namespace assay {
namespace {

constexpr std::size_t fewLanes = 8;
/// The search ends once it has found this many more originals than copies.
constexpr std::size_t patience = 32;
/// Lanes that share a large term would each have it in their key.
constexpr std::size_t keyWordsPerTerm = 16;

} // namespace

std::vector<std::uint32_t> keyUpToRenaming(llvm::ArrayRef<Term> roots) {
  std::vector<std::uint32_t> key;
  llvm::DenseMap<Term, std::uint32_t> position;
  for (Term term : subterms(roots)) {
    position.try_emplace(term, position.size());
    const std::uint32_t detail = term.isConstant() ? term.id()
                                 : term.is(Op::Variable)
                                     ? static_cast<std::uint32_t>(term.symbol().role)
                                     : term.parameter();
    key.insert(key.end(), {static_cast<std::uint32_t>(term.op()), term.width(), detail,
                           static_cast<std::uint32_t>(term.operands().size())});
    for (Term operand : term.operands())
      key.push_back(position.lookup(operand));
  }
  for (Term root : roots)
    key.push_back(position.lookup(root));
  return key;
}

Claims withoutCopies(const Obligation& obligation, const Claims& claims) {
  if (obligation.observations.size() < fewLanes)
    return claims;
  const auto conditions =
      llvm::map_to_vector(claims, [](const Claim* claim) { return claim->holds; });
  const IndependentParts excuses(excuseOf(obligation));
  Graph& graph = obligation.precondition.graph();
  const std::size_t mostWords = keyWordsPerTerm * graph.size();

  Claims kept = claims;
  std::set<std::vector<std::uint32_t>> seen;
  std::size_t words = 0;
  std::size_t copies = 0;
  for (const std::vector<unsigned>& group : partitionBySymbols(conditions, Role::SourceChoice)) {
    if (words > mostWords || seen.size() > copies + patience)
      break;
    Term claim = graph.boolean(true);
    for (unsigned index : group)
      claim &= conditions[index];
    std::vector<std::uint32_t> key = keyUpToRenaming({claim, excuses.touching(claim)});
    words += key.size();
    if (seen.insert(std::move(key)).second)
      continue;
    ++copies;
    for (unsigned index : group)
      kept[index] = nullptr;
  }
  std::erase(kept, nullptr);
  return kept;
}

} // namespace assay
