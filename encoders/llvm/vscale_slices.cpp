/// When small values of vscale stand for all. Cut each scalable vector into vscale equal slices.
/// Lane-wise operations, bitcasts, interleaving and the complex intrinsics make slice g of their
/// result from slice g of their operands, and a splat makes it from a scalar. If no scalar depends
/// on a vector or on vscale, a run at vscale v is thus v runs at vscale 1 that share their scalars.
/// Each has source choices that explain it, and they combine provided that no choice is shared: the
/// source's scalar code must make none. One of three extensions may be added.
///
/// - Reversing ties slice g to its mirror image. A run is then runs at vscale 2, and one at
///   vscale 1 for a middle slice.
/// - Reading or writing a lane of the first slice makes that slice part of what is shared. A run is
///   then runs at vscale 2 with the same first slice, so the source must make no choice at all.
/// - Cutting vectors into equal parts, and joining those in their old places. Each value then has a
///   *window*, the stretch of the whole vectors that it covers, and operands must agree on it. Cut
///   the whole into as many stretches as the finest window asks for, and slice each of these: if no
///   lane or complex pair straddles two stretches, a run is again v runs at vscale 1.
///
/// If `vscale_range` starts at m > 1, every legal value is a multiple of m, and the slices are
/// grouped into runs at vscale m.

#include "encoders/llvm/vscale.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAArch64.h>
#include <llvm/IR/PatternMatch.h>

#include <numeric>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;
using llvm::Instruction;
using namespace llvm::PatternMatch;

constexpr unsigned maxParts = 64;

/// Part `index` of `parts` equal ones.
struct Window {
  unsigned index = 0;
  unsigned parts = 1;

  bool operator==(const Window&) const = default;
};

bool isScalable(const llvm::Value* value) { return value->getType()->isScalableTy(); }

unsigned minLanes(const llvm::Value* vector) {
  return llvm::cast<llvm::VectorType>(vector->getType())->getElementCount().getKnownMinValue();
}

std::uint64_t immediate(const Instruction& call, unsigned index) {
  return llvm::cast<llvm::ConstantInt>(call.getOperand(index))->getLimitedValue();
}

id::ID intrinsicOf(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  return call && !call->hasOperandBundles() ? call->getIntrinsicID() : id::not_intrinsic;
}

bool isComplex(id::ID intrinsic) {
  return llvm::is_contained({id::aarch64_sve_fcmla, id::aarch64_sve_fcadd, id::aarch64_sve_cmla_x,
                             id::aarch64_sve_cadd_x},
                            intrinsic);
}

/// Also true of each such operation on scalars and fixed vectors.
bool keepsSlices(const Instruction& instruction) {
  const id::ID intrinsic = intrinsicOf(instruction);
  if (llvm::isa<llvm::CastInst>(instruction))
    return !instruction.getType()->isPtrOrPtrVectorTy() &&
           !instruction.getOperand(0)->getType()->isPtrOrPtrVectorTy();
  return llvm::isa<llvm::BinaryOperator, llvm::UnaryOperator, llvm::CmpInst, llvm::SelectInst,
                   llvm::FreezeInst, llvm::ExtractValueInst, llvm::InsertValueInst>(instruction) ||
         isComplex(intrinsic) || intrinsic == id::vector_interleave2 ||
         intrinsic == id::vector_deinterleave2 ||
         llvm::is_contained({id::abs,      id::smin,    id::smax,     id::umin,     id::umax,
                             id::ctpop,    id::ctlz,    id::cttz,     id::bswap,    id::bitreverse,
                             id::fshl,     id::fshr,    id::uadd_sat, id::sadd_sat, id::usub_sat,
                             id::ssub_sat, id::ucmp,    id::scmp,     id::fabs,     id::copysign,
                             id::fma,      id::fmuladd, id::sqrt,     id::minnum,   id::maxnum,
                             id::minimum,  id::maximum},
                            intrinsic);
}

bool mayChoose(const Instruction& instruction) {
  const auto isFloat = [](const llvm::Value* value) {
    return value->getType()->isFPOrFPVectorTy();
  };
  if (llvm::isa<llvm::FPMathOperator>(instruction) && instruction.getFastMathFlags().any())
    return true;
  if (llvm::isa<llvm::BinaryOperator, llvm::CastInst, llvm::CallBase, llvm::CmpInst>(instruction))
    return isFloat(&instruction) || llvm::any_of(instruction.operand_values(), isFloat);
  return llvm::isa<llvm::FreezeInst>(instruction);
}

bool isSplatOfScalar(const llvm::Value* value) {
  return match(value, m_Shuffle(m_InsertElt(m_Value(), m_Value(), m_Zero()), m_Value()));
}

/// An insertion that only serves to make splats.
bool startsSplats(const Instruction& insertion) {
  return match(&insertion, m_InsertElt(m_Value(), m_Value(), m_Zero())) &&
         llvm::all_of(insertion.uses(), [](const llvm::Use& use) {
           return use.getOperandNo() == 0 && llvm::isa<llvm::ShuffleVectorInst>(use.getUser());
         });
}

/// Checks the conditions above on the two functions in turn.
class Slicing {
public:
  bool accepts(const llvm::Function& function, bool isSource) {
    for (const llvm::Argument& argument : function.args())
      if (isScalable(&argument))
        place(argument, {});
    for (const llvm::BasicBlock* block : llvm::ReversePostOrderTraversal(&function))
      for (const Instruction& instruction : *block)
        if (!accepts(instruction) || (isSource && !sharesNoChoice(instruction)))
          return false;
    return llvm::all_of(
        mustBeWhole_, [&](const llvm::Value* value) { return windows_.lookup(value) == Window{}; });
  }

  std::optional<unsigned> decisive() const {
    const bool cuts = stretches_ > 1;
    if (reverses_ + touchesFirst_ + cuts > 1 || (touchesFirst_ && sourceChooses_) ||
        wholeUnits_ % stretches_ != 0)
      return std::nullopt;
    return reverses_ || touchesFirst_ ? 2 : 1;
  }

private:
  /// One read of an undef scalar condition would choose for all slices.
  bool sharesNoChoice(const Instruction& instruction) {
    sourceChooses_ |= mayChoose(instruction);
    if (!isScalable(&instruction))
      return !mayChoose(instruction);
    return !llvm::isa<llvm::SelectInst>(instruction) || isScalable(instruction.getOperand(0));
  }

  bool accepts(const Instruction& instruction) {
    for (const llvm::Value* operand : instruction.operand_values())
      if (const auto* constant = llvm::dyn_cast<llvm::Constant>(operand);
          constant && !llvm::isa<llvm::Function>(constant) && !isPlain(constant))
        return false;
    if (llvm::isa<llvm::PHINode, llvm::ReturnInst, llvm::BranchInst, llvm::SwitchInst,
                  llvm::UnreachableInst>(instruction)) {
      llvm::append_range(mustBeWhole_, instruction.operand_values());
      if (isScalable(&instruction))
        place(instruction, {});
      return true;
    }
    if (llvm::isa<llvm::ShuffleVectorInst, llvm::InsertElementInst, llvm::ExtractElementInst>(
            instruction))
      return !isScalable(instruction.getOperand(0)) || acceptsLaneMove(instruction);
    switch (intrinsicOf(instruction)) {
    case id::vector_extract: return isScalable(&instruction) && acceptsCut(instruction);
    case id::vector_insert:
      return isScalable(instruction.getOperand(1)) && acceptsJoin(instruction);
    case id::vector_reverse: reverses_ = true; return inheritsWindow(instruction);
    default: return keepsSlices(instruction) && inheritsWindow(instruction);
    }
  }

  /// Rules out constant expressions, which can compute vscale.
  static bool isPlain(const llvm::Constant* constant) {
    if (constant->getType()->isVectorTy())
      if (const llvm::Constant* lane = constant->getSplatValue())
        constant = lane;
    return llvm::isa<llvm::ConstantData>(constant) ||
           (llvm::isa<llvm::ConstantVector>(constant) && !constant->containsConstantExpression());
  }

  bool acceptsLaneMove(const Instruction& instruction) {
    // A scalable shuffle's mask is all zeros or all poison.
    const bool isShuffle = llvm::isa<llvm::ShuffleVectorInst>(instruction);
    if (isSplatOfScalar(&instruction) || startsSplats(instruction)) {
      countUnits(instruction, {});
      return true;
    }
    touchesFirst_ = true;
    if (isScalable(&instruction))
      place(instruction, {});
    const llvm::APInt* index = nullptr;
    return isShuffle ||
           (match(instruction.getOperand(instruction.getNumOperands() - 1), m_APInt(index)) &&
            index->ult(minLanes(instruction.getOperand(0))));
  }

  /// The window of `part` where it lies at `first` in a vector with the window `outer`.
  static std::optional<Window> within(Window outer, const llvm::Value* whole,
                                      const llvm::Value* part, std::uint64_t first) {
    const unsigned count = minLanes(whole) / minLanes(part);
    if (minLanes(whole) % minLanes(part) != 0 || first >= minLanes(whole) ||
        count > maxParts / outer.parts)
      return std::nullopt;
    return Window{
        static_cast<unsigned>((std::uint64_t{outer.index} * count) + (first / minLanes(part))),
        outer.parts * count};
  }

  bool acceptsCut(const Instruction& cut) {
    const llvm::Value* whole = cut.getOperand(0);
    const auto window = within(windows_.lookup(whole), whole, &cut, immediate(cut, 1));
    if (window && windows_.contains(whole))
      place(cut, *window);
    return window.has_value();
  }

  bool acceptsJoin(const Instruction& join) {
    const llvm::Value* part = join.getOperand(1);
    const auto inner = windows_.find(part);
    Window outer = windows_.lookup(join.getOperand(0));
    if (inner != windows_.end() && !windows_.contains(join.getOperand(0))) {
      const unsigned count = minLanes(&join) / minLanes(part);
      outer = {inner->second.index / count, std::max(inner->second.parts / count, 1U)};
    }
    const auto window = within(outer, &join, part, immediate(join, 2));
    if (!window || (inner != windows_.end() && inner->second != *window))
      return false;
    stretches_ = std::lcm(stretches_, window->parts);
    place(join, outer);
    return stretches_ <= maxParts;
  }

  bool inheritsWindow(const Instruction& instruction) {
    if (!isScalable(&instruction))
      return llvm::none_of(instruction.operand_values(), isScalable);
    std::optional<Window> common;
    for (const llvm::Value* operand : instruction.operand_values()) {
      if (const auto found = windows_.find(operand); found != windows_.end()) {
        if (common && *common != found->second)
          return false;
        common = found->second;
      }
    }
    // Lanes that are computed from splats alone have choices and UB of their own, so they too need
    // one place.
    place(instruction, common.value_or(Window{}));
    for (const llvm::Value* operand : instruction.operand_values())
      countUnits(*operand, common.value_or(Window{}));
    return true;
  }

  void place(const llvm::Value& value, Window window) {
    windows_[&value] = window;
    stretches_ = std::min(std::lcm(stretches_, window.parts), maxParts + 1);
    countUnits(value, window);
  }

  /// A unit is a lane or a complex pair. A struct's fields are counted where they are extracted.
  void countUnits(const llvm::Value& value, Window window) {
    if (!llvm::isa<llvm::ScalableVectorType>(value.getType()))
      return;
    const auto* instruction = llvm::dyn_cast<Instruction>(&value);
    const unsigned unit = instruction && isComplex(intrinsicOf(*instruction)) ? 2 : 1;
    wholeUnits_ = std::gcd(wholeUnits_, std::uint64_t{minLanes(&value)} * window.parts / unit);
  }

  /// Constants and splats have no entry, and fit any window.
  llvm::DenseMap<const llvm::Value*, Window> windows_;
  std::vector<const llvm::Value*> mustBeWhole_;
  unsigned stretches_ = 1;
  std::uint64_t wholeUnits_ = 0; ///< The greatest number of stretches that splits no unit.
  bool reverses_ = false;
  bool touchesFirst_ = false;
  bool sourceChooses_ = false;
};

} // namespace

std::optional<unsigned> decisiveVscale(const llvm::Function& source, const llvm::Function& target) {
  Slicing slicing;
  if (!slicing.accepts(source, /*isSource=*/true) || !slicing.accepts(target, /*isSource=*/false))
    return std::nullopt;
  return slicing.decisive();
}

} // namespace assay
