#include "encoders/semantics/memory/pointer.h"

#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>

namespace assay {
namespace {

constexpr unsigned provenanceWidth = Type::provenanceWidth;

/// The read of an input that may be undef keeps its form, which the engine looks for.
bool isSelect(Term term) { return term.is(Op::Ite) && !isGuardedChoice(term); }

/// The selects at the top of a term and their leaves, operands first.
llvm::SmallVector<Term, 4> selectsAndLeaves(Term root) {
  llvm::SmallSetVector<Term, 4> found;
  found.insert(root);
  for (unsigned next = 0; next < found.size(); ++next)
    if (const Term term = found[next]; isSelect(term))
      found.insert_range(term.operands().drop_front());
  llvm::SmallVector<Term, 4> terms = found.takeVector();
  llvm::sort(terms, [](Term left, Term right) { return left.id() < right.id(); });
  return terms;
}

Term fieldOf(Term pointer, bool isProvenance) {
  const unsigned split = pointer.width() - provenanceWidth;
  llvm::SmallDenseMap<Term, Term> fields;
  for (Term term : selectsAndLeaves(pointer)) {
    Term field;
    if (isSelect(term))
      field = ite(term[0], fields.at(term[1]), fields.at(term[2]));
    else if (term.is(Op::Concat) && term[1].width() == split)
      field = term[isProvenance ? 0 : 1];
    else
      field = isProvenance ? extract(term, split, provenanceWidth) : truncate(term, split);
    fields[term] = field;
  }
  return fields.at(pointer);
}

} // namespace

Term makePointer(Term provenance, Term address) { return concat(provenance, address); }

Term withoutProvenance(Term address) {
  return zeroExtend(address, address.width() + provenanceWidth);
}

Term provenanceOf(Term pointer) { return fieldOf(pointer, true); }
Term addressOf(Term pointer) { return fieldOf(pointer, false); }

llvm::SmallVector<Origin, 1> originsOf(Term pointer) {
  const Term provenance = provenanceOf(pointer);
  llvm::SmallDenseMap<Term, Term> conditions{{provenance, pointer.graph().boolean(true)}};
  const auto reach = [&](Term term, Term when) {
    if (auto [entry, isNew] = conditions.try_emplace(term, when); !isNew)
      entry->second |= when;
  };
  llvm::SmallVector<Origin, 1> origins;
  const llvm::SmallVector<Term, 4> terms = selectsAndLeaves(provenance);
  for (Term term : llvm::reverse(terms)) {
    const Term when = conditions.at(term);
    if (isSelect(term)) {
      reach(term[1], when & term[0]);
      reach(term[2], when & ~term[0]);
    } else {
      origins.push_back({when, term});
    }
  }
  return origins;
}

std::pair<Term, std::int64_t> splitConstant(Term address) {
  if (address.isConstant())
    return {zeroLike(address), address.value().getSExtValue()};
  if (address.is(Op::Add) && address[1].isConstant())
    return {address[0], address[1].value().getSExtValue()};
  return {address, 0};
}

Term displaced(Term address, std::int64_t offset) {
  const auto [base, earlier] = splitConstant(address);
  const Term sum = constantLike(address, static_cast<std::uint64_t>(earlier) + offset);
  return sum.isZero() ? base : base + sum;
}

Term refinesPointer(Lane source, Lane target) {
  const Term provenance = provenanceOf(source.bits);
  const Term isAllowed =
      eq(provenance, provenanceOf(target.bits)) | eq(provenance, zeroLike(provenance));
  return source.poison |
         (~target.poison & eq(addressOf(source.bits), addressOf(target.bits)) & isAllowed);
}

} // namespace assay
