#include "rules/alive/expression.h"

#include "encoders/semantics/limits.h"
#include "encoders/semantics/not_modelled.h"
#include "rules/alive/functions.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/SaveAndRestore.h>

namespace assay::alive {
namespace {

using llvm::CmpInst;
using llvm::Instruction;
using patterns::Kind;

/// From the loosest. Unlike in C, a comparison is looser than `&`, `^` and `|`.
enum Level : std::uint8_t { Either, Both, Compare, Or, Xor, And, Shift, Sum, Product, Prefix };

struct Operator {
  llvm::StringLiteral token;
  Level level;
  unsigned code; ///< An opcode, or a predicate.
};

/// A token comes before those that it starts with.
constexpr Operator operators[] = {
    {"||", Either, Instruction::Or},     {"&&", Both, Instruction::And},
    {"<<", Shift, Instruction::Shl},     {">>", Shift, Instruction::AShr},
    {"u>>", Shift, Instruction::LShr},   {"==", Compare, CmpInst::ICMP_EQ},
    {"!=", Compare, CmpInst::ICMP_NE},   {"<=", Compare, CmpInst::ICMP_SLE},
    {">=", Compare, CmpInst::ICMP_SGE},  {"<", Compare, CmpInst::ICMP_SLT},
    {">", Compare, CmpInst::ICMP_SGT},   {"u<=", Compare, CmpInst::ICMP_ULE},
    {"u>=", Compare, CmpInst::ICMP_UGE}, {"u<", Compare, CmpInst::ICMP_ULT},
    {"u>", Compare, CmpInst::ICMP_UGT},  {"|", Or, Instruction::Or},
    {"^", Xor, Instruction::Xor},        {"&", And, Instruction::And},
    {"+", Sum, Instruction::Add},        {"-", Sum, Instruction::Sub},
    {"*", Product, Instruction::Mul},    {"/u", Product, Instruction::UDiv},
    {"%u", Product, Instruction::URem},  {"/", Product, Instruction::SDiv},
    {"%", Product, Instruction::SRem},
};

struct Expression {
  NodeId node;
  llvm::StringRef text;
  bool isCondition = false;
  std::vector<patterns::Condition> conjuncts = {}; ///< Only if it is a conjunction.

  std::vector<patterns::Condition> takeConjuncts() {
    return conjuncts.empty() ? decltype(conjuncts){{node, text.str()}} : std::move(conjuncts);
  }
};

class Reader {
public:
  Reader(Cursor& cursor, Draft& draft, Resolver resolve)
      : cursor_(cursor), draft_(draft), resolve_(resolve) {}

  /// Reads as far as the operators bind at least so tightly.
  Expression read(unsigned level) {
    const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
    const char* start = cursor_.position();
    if (depth_ > limits::ruleNesting)
      throw SyntaxError(start,
                        fmt::format("expressions may nest {} deep at most", limits::ruleNesting));
    Expression left = readPrefixed();
    while (true) {
      left.text = cursor_.since(start);
      const char* at = cursor_.position();
      const Operator* next =
          llvm::find_if(operators, [&](const Operator& each) { return cursor_.sees(each.token); });
      if (next == std::end(operators) || next->level < level)
        return left;
      cursor_.take(next->token);
      Expression right = read(next->level + 1);
      draft_.at = at;
      left = combine(*next, left, right);
    }
  }

  static NodeId value(const Expression& expression) {
    if (expression.isCondition)
      throw SyntaxError(expression.text.begin(), "expected a value, not a condition");
    return expression.node;
  }

  static NodeId condition(const Expression& expression) {
    if (!expression.isCondition)
      throw SyntaxError(expression.text.begin(),
                        "expected a condition, such as a comparison, not a value");
    return expression.node;
  }

private:
  NodeId constant(const Expression& expression) {
    const patterns::Node& node = draft_[value(expression)];
    if (!node.isConstant || node.kind == Kind::Undef || node.kind == Kind::Poison)
      throw SyntaxError(expression.text.begin(),
                        fmt::format("expected a constant, not `{}`; constants are named C, C1, ...",
                                    expression.text.str()));
    return expression.node;
  }

  Expression combine(const Operator& with, Expression& left, Expression& right) {
    if (with.level > Both) {
      const NodeId first = constant(left);
      const NodeId second = constant(right);
      if (with.level == Compare)
        return {
            draft_.compare(static_cast<CmpInst::Predicate>(with.code), first, second), {}, true};
      return {arithmetic(draft_, with.code, first, second), {}};
    }
    const NodeId first = condition(left);
    Expression joined{draft_.binary(with.code, first, condition(right)), {}, true};
    if (with.level == Both) {
      joined.conjuncts = left.takeConjuncts();
      llvm::append_range(joined.conjuncts, right.takeConjuncts());
    }
    return joined;
  }

  Expression readPrefixed() {
    const char* start = cursor_.position();
    if (cursor_.take("!")) {
      const llvm::SaveAndRestore flipped(negated_, !negated_);
      return {draft_.complement(condition(read(Compare))), {}, true};
    }
    if (cursor_.take("~"))
      return {draft_.complement(constant(read(Prefix))), {}};
    if (cursor_.take("-")) {
      if (seesNumber())
        return {readNumber(start, /*isNegative=*/true), {}};
      const NodeId operand = constant(read(Prefix));
      return {draft_.binary(Instruction::Sub, draft_.numberLike(operand, 0), operand), {}};
    }
    if (cursor_.take("(")) {
      Expression inner = read(Either);
      cursor_.expect(")");
      return inner;
    }
    if (seesNumber())
      return {readNumber(start, /*isNegative=*/false), {}};
    if (cursor_.word().empty())
      cursor_.failExpecting("an operand");
    const llvm::StringRef word = cursor_.takeWord();
    return cursor_.take("(") ? readCall(word) : Expression{named(word), {}};
  }

  bool seesNumber() const { return !cursor_.word().empty() && llvm::isDigit(cursor_.word()[0]); }

  NodeId readNumber(const char* start, bool isNegative) {
    llvm::StringRef digits = cursor_.takeWord();
    const unsigned radix = digits.consume_front("0x") ? 16 : 10;
    llvm::APInt number;
    if (digits.size() > limits::ruleDigits || digits.getAsInteger(radix, number))
      throw SyntaxError(
          start, fmt::format("expected an integer of at most {} digits", limits::ruleDigits));
    number = number.zext(number.getBitWidth() + 1);
    const NodeId id = draft_.leaf(Kind::Literal, draft_.widths.variable());
    draft_[id].number = isNegative ? -number : number;
    draft_.widths.requireRoom(draft_.widthOf(id), draft_[id].number, start);
    return id;
  }

  NodeId named(llvm::StringRef word) {
    if (word == "true" || word == "false")
      return draft_.number(draft_.widths.fixed(1), word == "true");
    if (word == "undef" || word == "poison")
      return draft_.leaf(word == "undef" ? Kind::Undef : Kind::Poison, draft_.widths.variable());
    if (word == "null")
      throw NotModelled("pointers in a rule");
    if (!word.starts_with("%") && !word.starts_with("C"))
      throw SyntaxError(word.begin(), fmt::format("unknown name `{}`; a value starts with `%`, and "
                                                  "a constant with `C`",
                                                  word.str()));
    return resolve_(word);
  }

  Expression readCall(llvm::StringRef name) {
    const Function* function = llvm::find_if(
        functions(), [&](const Function& each) { return each.name.equals_insensitive(name); });
    if (function == functions().end())
      throw SyntaxError(name.begin(), fmt::format("unknown function `{}`", name.str()));
    const bool takesValues = function->analysis || function->gives == Function::Gives::Measure;
    llvm::SmallVector<NodeId> arguments;
    do {
      const Expression argument = read(Either);
      arguments.push_back(takesValues ? value(argument) : constant(argument));
    } while (cursor_.take(","));
    cursor_.expect(")");
    if (arguments.size() != function->arity)
      throw SyntaxError(name.begin(), fmt::format("`{}` takes {} argument{}", name.str(),
                                                  function->arity, function->arity > 1 ? "s" : ""));

    draft_.at = name.begin();
    std::optional<NodeId> result;
    if (function->build)
      result = function->build(draft_, arguments);
    if (!result || !draft_[*result].isConstant) {
      const NodeId answer = draft_.analysis(*function->analysis, draft_.widths.fixed(1), arguments);
      draft_[answer].fact = std::exchange(result, answer);
      draft_[answer].negated = negated_;
    }
    if (draft_[*result].name.empty())
      draft_[*result].name = cursor_.since(name.begin());
    return {*result, {}, function->gives == Function::Gives::Condition};
  }

  Cursor& cursor_;
  Draft& draft_;
  Resolver resolve_;
  unsigned depth_ = 0;
  bool negated_ = false;
};

} // namespace

NodeId readOperand(Cursor& cursor, Draft& draft, Resolver resolve) {
  const Expression operand = Reader(cursor, draft, resolve).read(Either);
  if (std::string& name = draft[Reader::value(operand)].name; name.empty())
    name = operand.text;
  return operand.node;
}

void readPrecondition(Cursor& cursor, Draft& draft, Resolver resolve) {
  if (cursor.rest().rtrim() == "true")
    return;
  Expression all = Reader(cursor, draft, resolve).read(Either);
  cursor.expectEnd();
  Reader::condition(all);
  llvm::append_range(draft.pattern.conditions, all.takeConjuncts());
}

} // namespace assay::alive
