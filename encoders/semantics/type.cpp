#include "encoders/semantics/type.h"

#include <fmt/format.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/MathExtras.h>

namespace assay {

Type Type::integer(unsigned width) {
  Type type;
  type.kind_ = Kind::Integer;
  type.width_ = width;
  type.laneCount_ = 1;
  return type;
}

Type Type::floating(FloatFormat format) {
  Type type = integer(layoutOf(format).width());
  type.kind_ = Kind::Float;
  type.format_ = format;
  return type;
}

Type Type::pointer(unsigned addressWidth, unsigned space) {
  Type type = integer(provenanceWidth + addressWidth);
  type.kind_ = Kind::Pointer;
  type.space_ = space;
  return type;
}

Type Type::sequence(Kind kind, unsigned count, Type element) {
  Type type;
  type.kind_ = kind;
  type.memberCount_ = count;
  type.laneCount_ = llvm::SaturatingMultiply<std::uint64_t>(count, element.laneCount_);
  type.members_.push_back(std::move(element));
  return type;
}

Type Type::vector(unsigned count, Type element) {
  return sequence(Kind::Vector, count, std::move(element));
}

Type Type::array(unsigned count, Type element) {
  return sequence(Kind::Array, count, std::move(element));
}

Type Type::structure(std::vector<Type> members) {
  Type type;
  type.memberCount_ = members.size();
  for (const Type& member : members)
    type.laneCount_ = llvm::SaturatingAdd(type.laneCount_, member.laneCount_);
  type.members_ = std::move(members);
  return type;
}

const Type& Type::member(unsigned index) const {
  return members_[kind_ == Kind::Struct ? index : 0];
}

std::uint64_t Type::firstLaneOf(unsigned member) const {
  if (kind_ != Kind::Struct)
    return member * members_[0].laneCount_;
  std::uint64_t lane = 0;
  for (unsigned index = 0; index < member; ++index)
    lane += members_[index].laneCount_;
  return lane;
}

unsigned Type::memberHolding(std::uint64_t lane) const {
  if (kind_ != Kind::Struct)
    return lane / members_[0].laneCount_;
  unsigned index = 0;
  for (; lane >= members_[index].laneCount_; ++index)
    lane -= members_[index].laneCount_;
  return index;
}

const Type& Type::laneType(std::uint64_t lane) const {
  const Type* type = this;
  while (!type->isScalar()) {
    const unsigned index = type->memberHolding(lane);
    lane -= type->firstLaneOf(index);
    type = &type->member(index);
  }
  return *type;
}

std::string Type::describeLane(std::uint64_t lane) const {
  if (isScalar())
    return {};
  const unsigned index = memberHolding(lane);
  const std::string inner = member(index).describeLane(lane - firstLaneOf(index));
  const char* noun = kind_ == Kind::Vector ? "lane" : kind_ == Kind::Array ? "element" : "field";
  return fmt::format("{}{}{} {}", inner, inner.empty() ? "" : " of ", noun, index);
}

std::string Type::toString() const {
  switch (kind_) {
  case Kind::Integer: return fmt::format("i{}", width_);
  case Kind::Float: return std::string(layoutOf(format_).name);
  case Kind::Pointer: return space_ == 0 ? "ptr" : fmt::format("ptr addrspace({})", space_);
  case Kind::Vector: return fmt::format("<{} x {}>", memberCount_, members_[0].toString());
  case Kind::Array: return fmt::format("[{} x {}]", memberCount_, members_[0].toString());
  case Kind::Struct: {
    std::vector<std::string> names;
    names.reserve(members_.size());
    for (const Type& member : members_)
      names.push_back(member.toString());
    return fmt::format("{{{}}}", fmt::join(names, ", "));
  }
  }
  llvm_unreachable("unknown kind of type");
}

} // namespace assay
