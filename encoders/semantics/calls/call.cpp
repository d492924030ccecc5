#include "encoders/semantics/calls/call.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

template <class Operation>
Conduct combine(Conduct left, const Conduct& right, Operation operation) {
  const auto merge = [&](Permission& into, Permission other) {
    into = {operation(into.reads, other.reads), operation(into.writes, other.writes)};
  };
  merge(left.memory, right.memory);
  merge(left.hidden, right.hidden);
  for (bool Conduct::* part :
       {&Conduct::frees, &Conduct::unwinds, &Conduct::diverges, &Conduct::returns})
    left.*part = operation(left.*part, right.*part);
  for (auto [into, other] : llvm::zip_equal(left.arguments, right.arguments)) {
    merge(into.permission, other.permission);
    into.captures = operation(into.captures, other.captures);
  }
  return left;
}

} // namespace

Conduct Conduct::either(const Conduct& other) const {
  Conduct most = combine(*this, other, std::logical_or());
  std::erase_if(most.promises,
                [&](const std::string& name) { return !other.promises.contains(name); });
  return most;
}

Conduct Conduct::both(const Conduct& other) const {
  Conduct least = combine(*this, other, std::logical_and());
  least.promises.insert(other.promises.begin(), other.promises.end());
  return least;
}

bool Conduct::writesThroughArguments() const {
  return llvm::any_of(arguments,
                      [](const Argument& argument) { return argument.permission.writes; });
}

} // namespace assay
