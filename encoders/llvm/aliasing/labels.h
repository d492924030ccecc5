#pragma once

/// What metadata promises about the bytes of an access, and how two such promises relate.

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <cstdint>
#include <vector>

namespace llvm {
class Instruction;
class MDNode;
} // namespace llvm

namespace assay {

/// An alias scope. Each run of its declaration starts another instance.
struct Scope {
  const llvm::MDNode* node = nullptr;
  unsigned instance = 0;
  unsigned loopDepth = 0; ///< Of the declaration.

  bool operator==(const Scope&) const = default;
  const llvm::MDNode* domain() const;
  /// Whether the scope may be the other side's copy of this one.
  bool resembles(const Scope& other) const;
};

struct AliasLabel {
  /// Promises that have no meaning here but that the source must make them too.
  enum Mark : std::uint8_t {
    InvariantLoad = 1,
    InvariantGroup = 2,
    Immutable = 4,
    Padding = 8,
    SizedTypes = 16, ///< The other format of `!tbaa`.
  };

  /// From the tag of `!tbaa` up to its root: each type, and the offset in it.
  std::vector<std::pair<const llvm::MDNode*, std::uint64_t>> types;
  std::vector<Scope> scopes;
  std::vector<Scope> excluded; ///< By `!noalias`.
  unsigned marks = 0;

  bool operator==(const AliasLabel&) const = default;
};

/// Whether the tags of `!tbaa` keep the two accesses apart.
bool typesConflict(const AliasLabel& first, const AliasLabel& second);

/// Whether the two accesses may not be to one byte. With `inAnyInstance`, all instances of a scope
/// count as one.
bool conflict(const AliasLabel& first, const AliasLabel& second, bool inAnyInstance);

/// Whether all that conflicts with the target's label conflicts with the source's. That holds
/// whichever scope of the source `counterpart` gives for each of the target's.
bool promisesNoMore(const AliasLabel& target, const AliasLabel& source,
                    llvm::function_ref<Scope(const Scope&)> counterpart);

/// Reads the labels of one side, in the order in which its instructions run.
class LabelReader {
public:
  /// Some bytes of an access.
  struct Field {
    AliasLabel label;
    std::uint64_t offset = 0;
    std::uint64_t size = 0; ///< Zero for all of them.
  };

  /// `size` is that of the access, or zero if it is not a constant.
  std::vector<Field> fieldsOf(const llvm::Instruction& instruction, std::uint64_t size) const;
  /// Does nothing unless the instruction declares a scope.
  void declare(const llvm::Instruction& instruction, unsigned loopDepth);

private:
  std::vector<Scope> scopesIn(const llvm::MDNode* list) const;

  llvm::DenseMap<const llvm::MDNode*, Scope> declared_;
};

bool isAliasMetadata(unsigned kind);
/// Whether the instruction has such metadata, or declares a scope.
bool speaksOfAliasing(const llvm::Instruction& instruction);

} // namespace assay
