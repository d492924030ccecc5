#include "verifier/refine/claim.h"

#include "encoders/semantics/memory/pointer.h"
#include "encoders/term/build.h"

namespace assay {

std::vector<Claim> claimsOf(const Obligation& obligation) {
  std::vector<Claim> claims;
  claims.reserve(obligation.target.undefined.size() + obligation.observations.size());
  for (const UndefinedBehaviour& undefined : obligation.target.undefined)
    claims.push_back({~undefined.when, {undefined.when}, &undefined, nullptr});
  for (const Observation& seen : obligation.observations)
    claims.push_back({implies(seen.when, (seen.type.isPointer() ? refinesPointer : refines)(
                                             seen.source, seen.target)),
                      {seen.when, seen.target.bits, seen.target.poison},
                      nullptr,
                      &seen});
  return claims;
}

Term excuseOf(const Obligation& obligation) {
  Term any = ~obligation.precondition;
  for (const UndefinedBehaviour& undefined : obligation.source.undefined)
    any |= undefined.when;
  return any;
}

} // namespace assay
