#include "encoders/llvm/aliasing/labels.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Metadata.h>

namespace assay {
namespace {

using llvm::LLVMContext;
using llvm::MDNode;

constexpr unsigned aliasMetadata[] = {
    LLVMContext::MD_tbaa,    LLVMContext::MD_tbaa_struct,    LLVMContext::MD_alias_scope,
    LLVMContext::MD_noalias, LLVMContext::MD_invariant_load, LLVMContext::MD_invariant_group,
};

const MDNode* nodeAt(const MDNode& node, unsigned index) {
  return index < node.getNumOperands() ? llvm::dyn_cast_if_present<MDNode>(node.getOperand(index))
                                       : nullptr;
}

std::uint64_t numberAt(const MDNode& node, unsigned index) {
  const auto* number =
      index < node.getNumOperands()
          ? llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(node.getOperand(index))
          : nullptr;
  return number != nullptr ? number->getLimitedValue() : 0;
}

void addTypes(AliasLabel& label, const MDNode* tag) {
  const MDNode* type = tag != nullptr ? nodeAt(*tag, 0) : nullptr;
  if (tag != nullptr && (type == nullptr || nodeAt(*type, 0) != nullptr)) {
    label.types = {{tag, 0}};
    label.marks |= AliasLabel::SizedTypes;
    return;
  }
  if (type == nullptr)
    return;
  label.types.clear();
  label.marks |= numberAt(*tag, 3) != 0 ? AliasLabel::Immutable : 0;
  // A scalar's parent is like a struct's only field.
  for (std::uint64_t offset = numberAt(*tag, 2);
       type != nullptr && !llvm::is_contained(label.types, std::pair(type, offset));) {
    label.types.emplace_back(type, offset);
    unsigned field = 1;
    while (field + 3 < type->getNumOperands() && numberAt(*type, field + 3) <= offset)
      field += 2;
    offset -= std::min(offset, numberAt(*type, field + 1));
    type = nodeAt(*type, field);
  }
}

/// Whether, for some domain, `scopes` has a member and all its members pass the test.
bool allInSomeDomain(llvm::ArrayRef<Scope> scopes, llvm::function_ref<bool(const Scope&)> test) {
  return llvm::any_of(scopes, [&](const Scope& one) {
    return llvm::all_of(
        scopes, [&](const Scope& other) { return other.domain() != one.domain() || test(other); });
  });
}

bool excludes(const AliasLabel& first, const AliasLabel& second, bool inAnyInstance) {
  return allInSomeDomain(second.scopes, [&](const Scope& scope) {
    return llvm::any_of(first.excluded, [&](const Scope& excluded) {
      return inAnyInstance ? excluded.node == scope.node : excluded == scope;
    });
  });
}

const llvm::Metadata* nameOf(const MDNode& scope) {
  return scope.getNumOperands() > 2 ? scope.getOperand(2).get() : nullptr;
}

} // namespace

const MDNode* Scope::domain() const { return nodeAt(*node, 1); }

bool Scope::resembles(const Scope& other) const {
  return nameOf(*node) == nameOf(*other.node) && loopDepth == other.loopDepth;
}

bool typesConflict(const AliasLabel& first, const AliasLabel& second) {
  return !first.types.empty() && !second.types.empty() &&
         first.types.back() == second.types.back() &&
         !llvm::is_contained(first.types, second.types.front()) &&
         !llvm::is_contained(second.types, first.types.front());
}

bool conflict(const AliasLabel& first, const AliasLabel& second, bool inAnyInstance) {
  return typesConflict(first, second) || excludes(first, second, inAnyInstance) ||
         excludes(second, first, inAnyInstance);
}

bool promisesNoMore(const AliasLabel& target, const AliasLabel& source,
                    llvm::function_ref<Scope(const Scope&)> counterpart) {
  if ((target.marks & ~source.marks) != 0 ||
      (!target.types.empty() && !llvm::is_contained(source.types, target.types.front())))
    return false;
  const auto isExcluded = [&](const Scope& scope) {
    return llvm::is_contained(source.excluded, counterpart(scope));
  };
  // Whatever excludes all the target's scopes of a domain must exclude all the source's of one.
  const auto hasNarrowerDomain = [&](const Scope& one) {
    return allInSomeDomain(source.scopes, [&](const Scope& original) {
      return llvm::any_of(target.scopes, [&](const Scope& scope) {
        return scope.domain() == one.domain() && counterpart(scope) == original;
      });
    });
  };
  return llvm::all_of(target.excluded, isExcluded) &&
         llvm::all_of(target.scopes, hasNarrowerDomain);
}

std::vector<Scope> LabelReader::scopesIn(const MDNode* list) const {
  std::vector<Scope> scopes;
  for (unsigned index = 0; list != nullptr && index < list->getNumOperands(); ++index)
    if (const MDNode* node = nodeAt(*list, index))
      scopes.push_back(declared_.lookup_or(node, Scope{node}));
  return scopes;
}

void LabelReader::declare(const llvm::Instruction& instruction, unsigned loopDepth) {
  if (const auto* declaration = llvm::dyn_cast<llvm::NoAliasScopeDeclInst>(&instruction))
    for (const Scope& scope : scopesIn(declaration->getScopeList()))
      declared_[scope.node] = {scope.node, scope.instance + 1, loopDepth};
}

std::vector<LabelReader::Field> LabelReader::fieldsOf(const llvm::Instruction& instruction,
                                                      std::uint64_t size) const {
  AliasLabel whole{.types = {},
                   .scopes = scopesIn(instruction.getMetadata(LLVMContext::MD_alias_scope)),
                   .excluded = scopesIn(instruction.getMetadata(LLVMContext::MD_noalias))};
  if (instruction.hasMetadata(LLVMContext::MD_invariant_load))
    whole.marks |= AliasLabel::InvariantLoad;
  if (instruction.hasMetadata(LLVMContext::MD_invariant_group))
    whole.marks |= AliasLabel::InvariantGroup;
  addTypes(whole, instruction.getMetadata(LLVMContext::MD_tbaa));
  std::vector<Field> fields;
  if (whole != AliasLabel())
    fields.push_back({std::move(whole)});

  const MDNode* layout = instruction.getMetadata(LLVMContext::MD_tbaa_struct);
  if (layout == nullptr)
    return fields;
  AliasLabel padding;
  padding.marks = AliasLabel::Padding;
  if (size == 0)
    fields.push_back({padding});
  std::uint64_t described = 0;
  for (unsigned index = 0; index + 2 < layout->getNumOperands(); index += 3) {
    const std::uint64_t offset = std::min(numberAt(*layout, index), size);
    if (described < offset)
      fields.push_back({padding, described, offset - described});
    Field field{{}, offset, std::min(numberAt(*layout, index + 1), size - offset)};
    described = std::max(described, offset + field.size);
    addTypes(field.label, nodeAt(*layout, index + 2));
    if (field.size != 0)
      fields.push_back(std::move(field));
  }
  if (described < size)
    fields.push_back({padding, described, size - described});
  return fields;
}

bool isAliasMetadata(unsigned kind) { return llvm::is_contained(aliasMetadata, kind); }

bool speaksOfAliasing(const llvm::Instruction& instruction) {
  return llvm::isa<llvm::NoAliasScopeDeclInst>(instruction) ||
         (instruction.hasMetadataOtherThanDebugLoc() &&
          llvm::any_of(aliasMetadata,
                       [&](unsigned kind) { return instruction.hasMetadata(kind); }));
}

} // namespace assay
