#pragma once

#include "encoders/semantics/calls/call.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Support/ModRef.h>

namespace assay {

/// What the calls in both functions of a pair say about their callees.
class CallSites {
public:
  CallSites(const llvm::Function& source, const llvm::Function& target);

  /// The calls that may be the same event.
  struct Group {
    std::string key;
    Conduct most;
    Conduct least;
    std::array<unsigned, 2> counts = {}; ///< By side.
    std::array<unsigned, 2> resultsUsed = {};
    std::array<unsigned, 2> uses = {}; ///< Of the results.
    llvm::MemoryEffects sourceEffects = llvm::MemoryEffects::none();
  };

  struct Site {
    Conduct own;
    const Group* group;
    bool passesCallee; ///< The callee is a further argument, after the others.
    std::optional<llvm::LibFunc> library;
  };

  const Site& operator[](const llvm::CallBase& call) const { return sites_.at(&call); }

  /// Whether the target has more calls than the source of some function that prints.
  bool rewritesOutput() const { return rewritesOutput_; }

  /// The function of the C or C++ library that a call means, if any. LLVM's table only says which
  /// names and types the target's library has.
  std::optional<llvm::LibFunc> libraryFunctionOf(const llvm::CallBase& call) const;

private:
  std::optional<llvm::LibFunc> lookUp(const llvm::CallBase& call) const;
  void add(const llvm::CallBase& call, unsigned side, bool passesCallee);

  llvm::StringMap<Group> groups_;
  llvm::DenseMap<const llvm::CallBase*, Site> sites_;
  std::optional<llvm::TargetLibraryInfoImpl> library_;
  bool rewritesOutput_ = false;
};

/// The name of a promise in a Conduct.
inline constexpr const char* freshResult = "noalias on the result";
std::string noCaptureOf(std::size_t argument);

Permission permissionOf(llvm::ModRefInfo access);
Permission permissionForOtherMemory(llvm::MemoryEffects effects);
/// What `readonly`, `writeonly` and `readnone` allow.
Permission permissionOf(llvm::AttributeSet attributes);

/// Whether an intrinsic is taken as an unknown function, unless a table gives its meaning.
bool mayBeOpaque(const llvm::Function& intrinsic);

} // namespace assay
