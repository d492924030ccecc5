#include "encoders/llvm/intrinsics.h"
#include "encoders/semantics/integer_arithmetic.h"
#include "encoders/semantics/lane_masks.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/graph.h"

#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;

template <IntegerOp Operation> Value encodeReduce(const IntrinsicCall& call) {
  return {call.type, {reduce(Operation, call.arguments[0].lanes)}};
}

Value encodePartialSum(const IntrinsicCall& call) {
  return partialSum(call.frame.execution(), call.arguments[0], call.arguments[1], call.name);
}

Value encodeReverse(const IntrinsicCall& call) {
  return {call.type, llvm::to_vector<1>(llvm::reverse(call.arguments[0].lanes))};
}

bool overruns(const Type& whole, std::uint64_t first, const Type& part) {
  return llvm::SaturatingAdd(first, part.laneCount()) > whole.laneCount();
}

/// The last argument counts in steps of vscale if `part` is scalable.
std::uint64_t firstLaneOf(const llvm::Value& part, const IntrinsicCall& call) {
  const std::uint64_t step = part.getType()->isScalableTy() ? call.frame.vscale() : 1;
  return llvm::SaturatingMultiply(call.immediate(call.arguments.size() - 1), step);
}

Value encodeInsert(const IntrinsicCall& call) {
  const std::uint64_t first = firstLaneOf(*call.instruction.getArgOperand(1), call);
  if (overruns(call.type, first, call.arguments[1].type))
    return poisonValue(call.frame.graph(), call.type);
  return insertLanes(call.arguments[0], first, call.arguments[1]);
}

Value encodeExtract(const IntrinsicCall& call) {
  const std::uint64_t first = firstLaneOf(call.instruction, call);
  if (overruns(call.arguments[0].type, first, call.type))
    return poisonValue(call.frame.graph(), call.type);
  return extractLanes(call.arguments[0], first, call.type);
}

Value encodeInterleave(const IntrinsicCall& call) { return interleave(call.arguments); }

Value encodeDeinterleave(const IntrinsicCall& call) {
  return deinterleave(call.arguments[0], call.type.memberCount());
}

template <bool Left> Value encodeSplice(const IntrinsicCall& call) {
  const std::uint64_t count = call.type.laneCount();
  const std::uint64_t shift = call.immediate(2);
  if (shift > count)
    throw NotModelled("a splice by more lanes than the vector has");
  return splice(call.arguments[0], call.arguments[1], Left ? shift : count - shift);
}

Value encodeVscale(const IntrinsicCall& call) {
  Graph& graph = call.frame.graph();
  const unsigned vscale = call.frame.vscale();
  if (!llvm::isUIntN(call.type.width(), vscale))
    return poisonValue(graph, call.type);
  return {call.type, {definedLane(graph.constant(call.type.width(), vscale))}};
}

Value encodeStepVector(const IntrinsicCall& call) {
  return stepVector(call.frame.graph(), call.type);
}

Value encodeActiveLaneMask(const IntrinsicCall& call) {
  return activeLaneMask(call.arguments[0].lanes[0], call.arguments[1].lanes[0],
                        call.type.memberCount());
}

Value encodeCountZeroLanes(const IntrinsicCall& call) {
  const Value& vector = call.arguments[0];
  if (!llvm::isUIntN(call.type.width(), vector.lanes.size()))
    throw NotModelled("`llvm.experimental.cttz.elts` with a result too narrow for the count");
  return {call.type, {countLeadingZeroLanes(vector, call.type.width(), call.immediate(1) != 0)}};
}

Value encodeCompress(const IntrinsicCall& call) {
  // One undef lane of the mask makes the whole result undef, which reads cannot express.
  const Value& mask = call.arguments[1];
  if (llvm::any_of(mask.lanes, [](Lane lane) { return lane.bits.mentions(Role::Read); }))
    throw NotModelled("`llvm.experimental.vector.compress` with a mask that may be undef");
  return compress(call.arguments[0], mask, call.arguments[2]);
}

constexpr IntrinsicRow rows[] = {
    {id::vector_reduce_add, encodeReduce<IntegerOp::Add>},
    {id::vector_reduce_mul, encodeReduce<IntegerOp::Mul>},
    {id::vector_reduce_and, encodeReduce<IntegerOp::And>},
    {id::vector_reduce_or, encodeReduce<IntegerOp::Or>},
    {id::vector_reduce_xor, encodeReduce<IntegerOp::Xor>},
    {id::vector_reduce_umin, encodeReduce<IntegerOp::UMin>},
    {id::vector_reduce_umax, encodeReduce<IntegerOp::UMax>},
    {id::vector_reduce_smin, encodeReduce<IntegerOp::SMin>},
    {id::vector_reduce_smax, encodeReduce<IntegerOp::SMax>},
    {id::vector_interleave2, encodeInterleave},
    {id::vector_interleave3, encodeInterleave},
    {id::vector_interleave4, encodeInterleave},
    {id::vector_interleave5, encodeInterleave},
    {id::vector_interleave6, encodeInterleave},
    {id::vector_interleave7, encodeInterleave},
    {id::vector_interleave8, encodeInterleave},
    {id::vector_deinterleave2, encodeDeinterleave},
    {id::vector_deinterleave3, encodeDeinterleave},
    {id::vector_deinterleave4, encodeDeinterleave},
    {id::vector_deinterleave5, encodeDeinterleave},
    {id::vector_deinterleave6, encodeDeinterleave},
    {id::vector_deinterleave7, encodeDeinterleave},
    {id::vector_deinterleave8, encodeDeinterleave},
    {id::vector_partial_reduce_add, encodePartialSum},
    {id::vector_reverse, encodeReverse},
    {id::vector_insert, encodeInsert},
    {id::vector_extract, encodeExtract},
    {id::vector_splice_left, encodeSplice<true>},
    {id::vector_splice_right, encodeSplice<false>},
    {id::vscale, encodeVscale},
    {id::stepvector, encodeStepVector},
    {id::get_active_lane_mask, encodeActiveLaneMask},
    {id::experimental_cttz_elts, encodeCountZeroLanes},
    {id::experimental_vector_compress, encodeCompress},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> vectorIntrinsics() { return rows; }

} // namespace assay
