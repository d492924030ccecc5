#include "encoders/llvm/frame.h"

#include "encoders/llvm/types.h"
#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/Instructions.h>

namespace assay {

Frame::Frame(Execution& execution, const llvm::Function& function, const EncodingOptions& options)
    : execution_(execution), function_(function), options_(options) {
  // LLVM's own numbering would walk the whole module for each function.
  const auto number = [&](const llvm::Value& value) {
    if (!value.hasName() && !value.getType()->isVoidTy())
      numbers_.try_emplace(&value, numbers_.size());
  };
  llvm::for_each(function.args(), number);
  for (const llvm::BasicBlock& block : function) {
    number(block);
    llvm::for_each(block, number);
  }
}

ByteOrder Frame::byteOrder() const {
  return function_.getDataLayout().isBigEndian() ? ByteOrder::Big : ByteOrder::Little;
}

unsigned Frame::vscale() const {
  execution_.dependOnVscale();
  return options_.vscale;
}

Type Frame::typeOf(const llvm::Value& value) const { return typeOf(*value.getType()); }

Type Frame::typeOf(const llvm::Type& type) const {
  return translateType(type, type.isScalableTy() ? vscale() : 0, &function_.getDataLayout());
}

std::uint64_t Frame::bytesIn(llvm::TypeSize size) const {
  return size.getKnownMinValue() * (size.isScalable() ? vscale() : 1);
}

std::string Frame::nameOf(const llvm::Value& value) const {
  if (trips_.empty() || !llvm::isa<llvm::Instruction, llvm::BasicBlock>(value))
    return plainNameOf(value);
  return fmt::format("{} (trip {})", plainNameOf(value), fmt::join(trips_, "."));
}

std::string Frame::plainNameOf(const llvm::Value& value) const {
  if (value.hasName()) {
    std::string name;
    llvm::raw_string_ostream stream(name);
    value.printAsOperand(stream, /*PrintType=*/false);
    return name;
  }
  if (auto found = numbers_.find(&value); found != numbers_.end())
    return fmt::format("%{}", found->second);
  const auto* instruction = llvm::dyn_cast<llvm::Instruction>(&value);
  if (!instruction || !instruction->getParent())
    return "a constant";
  return fmt::format("the `{}` in {}", instruction->getOpcodeName(),
                     plainNameOf(*instruction->getParent()));
}

void Frame::define(const llvm::Value& value, Value meaning) {
  if (value.getType()->isVoidTy())
    return;
  std::string name = nameOf(value);
  if (options_.standIns)
    meaning = execution_.withStandIns(name, std::move(meaning));
  execution_.name(std::move(name), meaning);
  bind(value, std::move(meaning));
}

Value Frame::use(const llvm::Value& value) {
  if (const auto* literal = llvm::dyn_cast<llvm::Constant>(&value))
    return execution_.use(constant(*literal));
  const auto found = meanings_.find(&value);
  if (found == meanings_.end())
    throw NotModelled("an operand that is neither a constant, an argument nor an instruction");
  return execution_.use(found->second);
}

Value Frame::operand(const llvm::User& user, unsigned index) {
  return use(*user.getOperand(index));
}

/// Taking a wide value apart would otherwise renew all its reads of undef for each piece.
Value Frame::useLanes(const llvm::Value& value, llvm::ArrayRef<std::int64_t> lanes) {
  constexpr std::size_t narrow = 32;
  const auto found = meanings_.find(&value);
  if (found == meanings_.end() || found->second.lanes.size() <= std::max(narrow, 4 * lanes.size()))
    return use(value);
  Value whole = found->second;
  const auto wanted = llvm::make_filter_range(
      lanes, [&](std::int64_t lane) { return lane >= 0 && lane < std::ssize(whole.lanes); });
  Value part;
  for (std::int64_t lane : wanted)
    part.lanes.push_back(whole.lanes[lane]);
  // Other lanes may have the same reads, so even a first use needs a copy, which a second makes.
  part = execution_.use(execution_.use(part));
  for (auto [lane, seen] : llvm::zip_equal(wanted, part.lanes))
    whole.lanes[lane] = seen;
  return whole;
}

} // namespace assay
