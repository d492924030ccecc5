#include "encoders/llvm/io/output.h"

#include "encoders/llvm/io/functions.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

using enum llvm::LibFunc;

constexpr std::uint64_t longestText = 4096;
constexpr std::size_t maxArms = 64;
/// A text is named by a number. Those below this are the texts of one character.
constexpr unsigned firstLongText = 256;
constexpr unsigned textWidth = 32;

/// What a call prints: a text that has a number, or else the string at a pointer.
struct Printed {
  Term text = {};
  const Value* string = nullptr;
  bool endsLine = false; ///< After the string.
};

/// The bytes at a pointer into a constant: `size` of them, or without one those before a zero.
std::optional<std::string> textAt(Memory& memory, Pointer pointer, Term size) {
  World& world = memory.world();
  const llvm::SmallVector<Target, 1> targets = memory.blocks().targetsOf(pointer.lane.bits);
  Block& block = *targets.front().block;
  if (size)
    size = world.simplified(size);
  if (targets.size() != 1 || block.kind != Block::Kind::Constant || (size && !size.isConstant()))
    return std::nullopt;
  const Place place{&block, addressOf(pointer.lane.bits), 1, pointer.space};
  const std::optional<std::int64_t> offset =
      anchorOf(world, block.start).distanceTo(anchorOf(world, place.address));
  std::string text;
  while (!size || size.value() != text.size()) {
    if (!offset || *offset < 0 || *offset + text.size() >= block.leastSize ||
        text.size() == longestText)
      return std::nullopt;
    const Lane byte = memory.read({0, place + text.size(), Reader::Form::Integer, 8}).lane;
    const Term bits = world.simplified(byte.bits);
    if (!bits.isConstant() || !world.simplified(byte.poison).isZero())
      return std::nullopt;
    if (!size && bits.isZero())
      break;
    text += static_cast<char>(bits.value().getZExtValue());
  }
  return text;
}

class Output {
public:
  Output(llvm::LibFunc function, const IntrinsicCall& call)
      : function_(function), call_(call), memory_(memoryOf(call.frame)), world_(memory_.world()) {}

  std::optional<std::string> format() const {
    if (function_ != LibFunc_printf && function_ != LibFunc_fprintf)
      return std::nullopt;
    return textAt(memory_, pointerIn(call_.arguments[formatIndex()]), {});
  }

  /// Neither part is set if the arguments do not settle it.
  Printed printed() const {
    const auto& arguments = call_.arguments;
    switch (function_) {
    case LibFunc_putchar:
    case LibFunc_fputc: return character(arguments[0]);
    case LibFunc_puts: return string(arguments[0], /*endsLine=*/true);
    case LibFunc_fputs: return string(arguments[0], /*endsLine=*/false);
    case LibFunc_fwrite: {
      const Term each = world_.simplified(arguments[1].lanes[0].bits);
      const Term count = world_.simplified(arguments[2].lanes[0].bits);
      const Term one = constantLike(each, 1);
      if (each != one && count != one)
        return {};
      return {numberAt(pointerIn(arguments[0]), arguments[each == one ? 2 : 1].lanes[0].bits, "")};
    }
    default: return formatted();
    }
  }

  const Value* stream() const {
    switch (function_) {
    case LibFunc_fprintf: return &call_.arguments.front();
    case LibFunc_fputs:
    case LibFunc_fputc:
    case LibFunc_fwrite: return &call_.arguments.back();
    default: return nullptr;
    }
  }

  unsigned formatIndex() const { return function_ == LibFunc_fprintf ? 1 : 0; }

private:
  Term numberOf(const std::string& text) const {
    if (text.empty())
      return {};
    return world_.graph().constant(textWidth, text.size() == 1
                                                  ? static_cast<unsigned char>(text[0])
                                                  : firstLongText + world_.numberOf("\"" + text));
  }

  /// Follows selects, which stand where calls with several texts were merged.
  Term numberAt(Pointer pointer, Term size, const std::string& suffix) const {
    struct Arm {
      Term when;
      Term pointer;
      Term size;
    };
    llvm::SmallVector<Arm> pending{{world_.graph().boolean(true), pointer.lane.bits, size}};
    Term number;
    for (std::size_t arms = 0; !pending.empty(); ++arms) {
      const Arm arm = pending.pop_back_val();
      if (arms == maxArms)
        return {};
      if (arm.pointer.is(Op::Ite)) {
        const Term condition = arm.pointer[0];
        const bool sizeFollows = arm.size && arm.size.is(Op::Ite) && arm.size[0] == condition;
        for (const unsigned side : {1U, 2U})
          pending.push_back({arm.when & (side == 1 ? condition : ~condition), arm.pointer[side],
                             sizeFollows ? arm.size[side] : arm.size});
        continue;
      }
      const std::optional<std::string> text =
          textAt(memory_, {definedLane(arm.pointer), pointer.space}, arm.size);
      const Term own = text ? numberOf(*text + suffix) : Term();
      if (!own)
        return {};
      number = number ? ite(arm.when, own, number) : own;
    }
    return number;
  }

  Printed character(const Value& value) const {
    const Lane lane = call_.frame.execution().requireWellDefined(
        value.lanes[0], call_.name + " prints undef or poison");
    return {zeroExtend(truncate(lane.bits, 8), textWidth)};
  }

  Printed string(const Value& value, bool endsLine) const {
    const Value defined =
        call_.frame.execution().requireWellDefined(value, call_.name + " prints undef or poison");
    const Term text = numberAt(pointerIn(defined), {}, endsLine ? "\n" : "");
    return {text, text ? nullptr : &value, endsLine};
  }

  Printed formatted() const {
    const std::optional<std::string> text = format();
    if (text && (text->find('%') == std::string::npos || *text == "%%"))
      return {numberOf(*text == "%%" ? "%" : *text)};
    const unsigned next = formatIndex() + 1;
    if (!text || next >= call_.arguments.size() || call_.instruction.isByValArgument(next))
      return {};
    const Value& value = call_.arguments[next];
    if (*text == "%c" && value.type == call_.type)
      return character(value);
    if ((*text == "%s" || *text == "%s\n") && value.type == call_.arguments[0].type)
      return string(value, /*endsLine=*/text->back() == '\n');
    return {};
  }

  llvm::LibFunc function_;
  const IntrinsicCall& call_;
  Memory& memory_;
  World& world_;
};

/// Whether the attributes allow all that the event does.
bool allowsOutput(const IntrinsicCall& call, const Conduct& own, const Value* stream) {
  for (auto [argument, use] : llvm::zip_first(call.arguments, own.arguments))
    if (argument.type.isPointer() &&
        (!use.permission.reads || (&argument == stream && !use.permission.writes)))
      return false;
  return own.memory == Permission() && own.hidden == Permission() && own.diverges && own.returns &&
         llvm::all_of(own.promises,
                      [](const std::string& promise) { return promise.starts_with("no capture"); });
}

} // namespace

std::optional<Value> encodeOutput(llvm::LibFunc function, const IntrinsicCall& call) {
  const Output output(function, call);
  const Printed printed = output.printed();
  if (!printed.text && printed.string == nullptr)
    return std::nullopt;

  Call event = describeCall(call);
  event.key = printed.text ? "print" : printed.endsLine ? "print a line" : "print a string";
  event.resultType = Type();
  event.isTail = call.instruction.isTailCall();
  event.arguments = {printed.text ? Value{Type::integer(textWidth), {definedLane(printed.text)}}
                                  : *printed.string};
  Conduct conduct{.frees = false, .unwinds = false};
  conduct.arguments.push_back({printed.text ? probing : reading, false});
  if (const Value* stream = output.stream()) {
    event.key += " to a stream";
    event.arguments.push_back(*stream);
    conduct.arguments.push_back({{}, false});
  }
  if (!allowsOutput(call, event.conduct.own, output.stream()))
    return std::nullopt;
  event.conduct = ConductRange::only(conduct);

  Memory& memory = memoryOf(call.frame);
  if (printed.string != nullptr) {
    // The other side may have seen which text it is.
    avoidInRefutations(call.frame, "library function `" + event.callee + "`");
    const Pointer pointer = pointerIn(*printed.string);
    const Term first = memory
                           .access({.pointer = pointer,
                                    .size = bytesAt(pointer, 1),
                                    .kind = probing,
                                    .what = call.name})
                           .place.address;
    event.arguments[0].lanes[0] =
        definedLane(makePointer(withDefaults(provenanceOf(pointer.lane.bits), Role::Read), first));
  }
  call.frame.surroundings().activation().call(event);

  llvm::SmallVector<Term, 2> cause{memory.state().lastEffect};
  if (function == LibFunc_fwrite)
    cause.push_back(call.arguments[1].lanes[0].bits);
  return Value{
      call.type,
      {definedLane(memory.world().apply("result of " + event.callee, call.type.width(), cause))}};
}

void noteRegroupedOutput(const Frame& frame) {
  const Surroundings& surroundings = frame.surroundings();
  const auto prints = [&](const llvm::Instruction& instruction) {
    const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
    const std::optional<llvm::LibFunc> function =
        call != nullptr ? surroundings.sites().libraryFunctionOf(*call) : std::nullopt;
    return function && isOutputFunction(*function);
  };
  const auto others = llvm::count_if(llvm::instructions(surroundings.other()), prints);
  if (others != 0 && others != llvm::count_if(llvm::instructions(frame.function()), prints))
    avoidInRefutations(frame, "the same text may be printed by another number of calls");
}

bool hasLastingFormat(llvm::LibFunc function, const IntrinsicCall& call) {
  const std::optional<std::string> format = Output(function, call).format();
  return format && format->find('%') != std::string::npos &&
         !llvm::is_contained({"%%", "%c", "%s", "%s\n"}, *format);
}

bool hasMovedFormat(llvm::LibFunc function, const IntrinsicCall& call) {
  const Output output(function, call);
  const Surroundings& surroundings = call.frame.surroundings();
  const auto placeOf = [&](const llvm::CallBase& site) {
    std::int64_t offset = 0;
    const llvm::Value* base = llvm::GetPointerBaseWithConstantOffset(
        site.getArgOperand(output.formatIndex()), offset, site.getDataLayout());
    return std::pair(base->getName(), offset);
  };
  // LLVM's reading of the text only keeps a run out of counterexamples.
  return llvm::any_of(llvm::instructions(surroundings.other()), [&](const auto& instruction) {
    const auto* other = llvm::dyn_cast<llvm::CallBase>(&instruction);
    llvm::StringRef text;
    return other != nullptr && surroundings.sites().libraryFunctionOf(*other) == function &&
           placeOf(*other) != placeOf(call.instruction) &&
           llvm::getConstantStringInfo(other->getArgOperand(output.formatIndex()), text) &&
           output.format() == text.str();
  });
}

} // namespace assay
