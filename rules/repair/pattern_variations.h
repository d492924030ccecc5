#pragma once

#include "rules/pattern/typing.h"
#include "rules/repair/edit.h"

#include <llvm/IR/LLVMContext.h>

namespace assay {

namespace patterns {
class Instance;
} // namespace patterns

/// A pattern's claim at any typing, as it is or with proposals carried out.
class PatternVariations {
public:
  /// The pattern must outlive it.
  explicit PatternVariations(const patterns::Pattern& pattern) : pattern_(pattern) {}

  /// Lists the proposals, which are the same at each typing.
  std::vector<Proposal> propose(const patterns::Typing& typing);

  struct Variant {
    patterns::Typing typing;
    std::vector<size_t> chosen; ///< Indexes what propose() gave.
    bool isReversed = false;
    std::optional<std::pair<unsigned, llvm::APInt>> pinned = {}; ///< An input, and its one value.
    bool spreadsUndef = false;                                   ///< See Instance::spreadUndef.
  };
  /// Whether the variant claims more with `spreadsUndef`. Throws NotModelled.
  bool spreadingMatters(const Variant& variant);
  /// The result must not outlive this object.
  ObligationEncoder encoder(Variant variant);

  /// The IR at one typing.
  std::string print(const patterns::Typing& typing);

private:
  void withInstance(const Variant& variant, llvm::function_ref<void(patterns::Instance&)> use);

  const patterns::Pattern& pattern_;
  llvm::LLVMContext context_;
  /// The first proposals each drop one of these conditions; the edits follow.
  std::vector<size_t> droppable_;
  std::vector<repair::Edit> edits_;
  std::optional<size_t> hidesFreezes_; ///< The proposal that requires `hasOneUse` around them.
};

} // namespace assay
