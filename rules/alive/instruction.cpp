#include "rules/alive/instruction.h"

#include "encoders/semantics/limits.h"
#include "encoders/semantics/not_modelled.h"
#include "rules/pattern/flags.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace assay::alive {
namespace {

using llvm::CmpInst;
using llvm::Instruction;

constexpr unsigned opcodes[] = {
    Instruction::Add,  Instruction::Sub,    Instruction::Mul,    Instruction::UDiv,
    Instruction::SDiv, Instruction::URem,   Instruction::SRem,   Instruction::Shl,
    Instruction::LShr, Instruction::AShr,   Instruction::And,    Instruction::Or,
    Instruction::Xor,  Instruction::Trunc,  Instruction::ZExt,   Instruction::SExt,
    Instruction::ICmp, Instruction::Select, Instruction::Freeze,
};

/// The opcode of LLVM's that is spelt so, or zero.
unsigned opcodeNamed(llvm::StringRef word) {
  for (unsigned opcode = Instruction::TermOpsBegin; opcode < Instruction::OtherOpsEnd; ++opcode)
    if (word == Instruction::getOpcodeName(opcode))
      return opcode;
  return 0;
}

class Reader {
public:
  Reader(Cursor& cursor, Draft& draft, NamedWidths& named, Resolver resolve)
      : cursor_(cursor), draft_(draft), named_(named), resolve_(resolve) {}

  NodeId read() {
    rejectUnmodelled(cursor_);
    Cursor ahead = cursor_;
    const llvm::StringRef word = ahead.takeWord();
    const unsigned opcode = opcodeNamed(word);
    const bool isCall = cursor_.rest().drop_front(word.size()).starts_with("(");
    if (isCall || (!opcode && word != "ZExtOrTrunc")) {
      if (!isCall && !word.empty() && llvm::isLower(word[0]) && !seesType() &&
          !ahead.rest().empty())
        throw SyntaxError(word.begin(), fmt::format("unknown instruction `{}`", word.str()));
      return operand();
    }
    cursor_ = ahead;
    const unsigned flags = readFlags(opcode, word);
    const NodeId id = readOperation(opcode, word.begin());
    draft_[id].flags = flags;
    draft_[id].isConstant = false;
    return id;
  }

private:
  unsigned readFlags(unsigned opcode, llvm::StringRef name) {
    unsigned flags = 0;
    while (const unsigned flag = patterns::flagNamed(cursor_.word())) {
      const llvm::StringRef word = cursor_.takeWord();
      if (!(flag & patterns::flagsAllowed(opcode)))
        throw SyntaxError(word.begin(),
                          fmt::format("`{}` cannot have the flag `{}`", name.str(), word.str()));
      flags |= flag;
    }
    return flags;
  }

  NodeId readOperation(unsigned opcode, const char* at) {
    const auto predicate = opcode == Instruction::ICmp ? readPredicate() : CmpInst::ICMP_EQ;
    llvm::SmallVector<NodeId, 3> of{operand()};
    const bool isBinary = Instruction::isBinaryOp(opcode) || opcode == Instruction::ICmp;
    for (unsigned more = opcode == Instruction::Select ? 2 : isBinary; more > 0; --more) {
      cursor_.expect(",");
      of.push_back(operand());
    }
    draft_.at = at;
    if (opcode == Instruction::ICmp)
      return draft_.compare(predicate, of[0], of[1]);
    if (isBinary)
      return draft_.binary(opcode, of[0], of[1]);
    if (opcode == Instruction::Select)
      return draft_.select(of[0], of[1], of[2]);
    if (opcode == Instruction::Freeze)
      return draft_.instruction(opcode, draft_.widthOf(of[0]), of);
    const NodeId converted = opcode ? draft_.convert(opcode, of[0]) : draft_.resize(of[0]);
    if (cursor_.take("to"))
      draft_.widths.unify(draft_.widthOf(converted), readType(), at);
    return converted;
  }

  CmpInst::Predicate readPredicate() {
    for (CmpInst::Predicate predicate : CmpInst::ICmpPredicates())
      if (cursor_.take(CmpInst::getPredicateName(predicate)))
        return predicate;
    if (cursor_.word().starts_with("%") || seesType())
      throw NotModelled("`icmp` without a predicate");
    cursor_.failExpecting("a predicate, such as `eq` or `ult`");
  }

  bool seesType() const {
    const llvm::StringRef word = cursor_.word();
    if (cursor_.sees("<") || cursor_.sees("[") ||
        llvm::is_contained({"half", "bfloat", "float", "double", "ptr"}, word))
      throw NotModelled("types other than integers in a rule");
    return word.starts_with("T") || (word.size() > 1 && word[0] == 'i' && llvm::isDigit(word[1]));
  }

  WidthId readType() {
    if (!seesType())
      cursor_.failExpecting("a type, such as `i8` or `Ty`");
    const llvm::StringRef word = cursor_.takeWord();
    if (cursor_.sees("*"))
      throw NotModelled("pointers in a rule");
    if (word.starts_with("T"))
      return named_.try_emplace(word, draft_.widths.variable()).first->second;
    unsigned bits = 0;
    if (word.drop_front().getAsInteger(10, bits) || bits < 1 || bits > limits::ruleIntegerBits)
      throw SyntaxError(word.begin(),
                        fmt::format("expected a type from i1 to i{}", limits::ruleIntegerBits));
    return draft_.widths.fixed(bits);
  }

  NodeId operand() {
    const char* at = cursor_.position();
    if (!seesType())
      return readOperand(cursor_, draft_, resolve_);
    const WidthId width = readType();
    const NodeId id = readOperand(cursor_, draft_, resolve_);
    draft_.widths.unify(draft_.widthOf(id), width, at);
    return id;
  }

  Cursor& cursor_;
  Draft& draft_;
  NamedWidths& named_;
  Resolver resolve_;
};

} // namespace

void rejectUnmodelled(const Cursor& cursor) {
  const llvm::StringRef word = cursor.word();
  if (const unsigned opcode = opcodeNamed(word);
      word == "skip" || (opcode && !llvm::is_contained(opcodes, opcode)))
    throw NotModelled(fmt::format("instruction `{}` in a rule", word.str()));
}

NodeId readDefinition(Cursor& cursor, Draft& draft, NamedWidths& named, Resolver resolve) {
  return Reader(cursor, draft, named, resolve).read();
}

} // namespace assay::alive
