#include "encoders/term/graph.h"

#include "encoders/term/compute.h"
#include "encoders/term/require.h"
#include "encoders/term/table.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

namespace assay {
namespace {

std::uint32_t mix(std::uint32_t hash, std::uint32_t value) {
  return static_cast<std::uint32_t>(((std::uint64_t{hash} << 32 | value) * 0x9E3779B97F4A7C15) >>
                                    32);
}

/// The operand that an And, Or or Ite amounts to whatever the others are, if any.
Term shortCircuit(Op op, llvm::ArrayRef<Term> operands) {
  if (op == Op::Ite && operands[0].isConstant())
    return operands[operands[0].isZero() ? 2 : 1];
  if (op == Op::Ite && operands[1] == operands[2])
    return operands[1];
  if (op != Op::And && op != Op::Or)
    return {};
  for (unsigned index : {0U, 1U}) {
    if (operands[index].isZero())
      return operands[op == Op::And ? index : 1 - index];
    if (operands[index].isAllOnes())
      return operands[op == Op::Or ? index : 1 - index];
  }
  return {};
}

} // namespace

bool Graph::SlotInfo::isEqual(Slot left, Slot right) {
  if (left.second != right.second || left.first == right.first)
    return left == right;
  for (Slot special : {getEmptyKey(), getTombstoneKey()})
    if (left == special || right == special)
      return false;
  const Term first(left.first);
  const Term second(right.first);
  return first.op() == second.op() && first.width() == second.width() &&
         first.parameter() == second.parameter() && first.operands() == second.operands();
}

unsigned Graph::ConstantInfo::getHashValue(const llvm::APInt& value) {
  if (!value.isSingleWord())
    return DenseMapInfo::getHashValue(value);
  const std::uint64_t bits = *value.getRawData();
  return mix(mix(value.getBitWidth(), bits >> 32), bits);
}

Node* Graph::allocate(Op op, unsigned width) {
  require(width > 0, "a term has at least one bit");
  auto* node = new (allocator_.Allocate<Node>()) Node{};
  node->graph = this;
  node->id = size_++;
  node->op = op;
  node->width = width;
  return node;
}

Term Graph::constant(const llvm::APInt& value) {
  auto [entry, isNew] = constants_.try_emplace(value);
  if (isNew) {
    Node* node = allocate(Op::Constant, value.getBitWidth());
    node->value = &values_.emplace_back(value);
    entry->second = Term(node);
  }
  return entry->second;
}

Term Graph::constant(unsigned width, std::uint64_t value) {
  return constant(llvm::APInt(width, value, /*isSigned=*/false, /*implicitTrunc=*/true));
}

Term Graph::variable(std::string name, unsigned width, Role role, Term standsFor, Hint hint) {
  Node* node = allocate(Op::Variable, width);
  node->parameter = symbols_.size();
  node->symbol =
      &symbols_.emplace_back(Symbol{std::move(name), width, role, standsFor, std::move(hint)});
  node->roles = role;
  return Term(node);
}

FunctionSymbol Graph::function(std::string name, unsigned width, Role role) {
  require(role == Role::Input || role == Role::TargetFixed, "a function is chosen first");
  symbols_.push_back({std::move(name), width, role, {}});
  return {static_cast<std::uint32_t>(symbols_.size() - 1)};
}

FunctionSymbol Graph::sharedFunction(const std::string& name, unsigned width) {
  const auto [entry, isNew] = sharedFunctions_.try_emplace(name);
  if (isNew)
    entry->second = function(name, width);
  require(symbols_[entry->second.number].width == width, "a shared function has one width");
  return entry->second;
}

FunctionSymbol Graph::table(unsigned width, std::vector<std::uint64_t> values) {
  require(width <= 64 && !values.empty(), "a table has entries that fit a word");
  for (FunctionSymbol known : tables_)
    if (symbols_[known.number].width == width && symbols_[known.number].table == values)
      return known;
  symbols_.push_back({"table", width, Role::None, {}, {}, std::move(values)});
  return tables_.emplace_back(FunctionSymbol{static_cast<std::uint32_t>(symbols_.size() - 1)});
}

Term Graph::apply(FunctionSymbol function, llvm::ArrayRef<Term> arguments) {
  return make(Op::Apply, symbols_[function.number].width, arguments, function.number);
}

Term Graph::make(Op op, unsigned width, llvm::ArrayRef<Term> operands, std::uint32_t parameter) {
  if (Term folded = foldConstants(op, width, operands, parameter))
    return folded;
  return intern(op, width, operands, parameter);
}

Term Graph::withOperands(Term term, llvm::ArrayRef<Term> operands) {
  if (operands == term.operands())
    return term;
  return make(term.op(), term.width(), operands, term.parameter());
}

Term Graph::foldConstants(Op op, unsigned width, llvm::ArrayRef<Term> operands,
                          std::uint32_t parameter) {
  if (Term decided = shortCircuit(op, operands))
    return decided;
  if (!llvm::all_of(operands, [](Term term) { return term.isConstant(); }))
    return {};
  if (op == Op::Apply && symbols_[parameter].table.empty())
    return {};
  if (op == Op::Apply)
    return constant(width, entryOf(symbols_[parameter], operands[0].value().getLimitedValue()));
  llvm::SmallVector<llvm::APInt, 3> values;
  for (Term operand : operands)
    values.push_back(operand.value());
  return constant(compute(op, width, parameter, values));
}

Term Graph::intern(Op op, unsigned width, llvm::ArrayRef<Term> operands, std::uint32_t parameter) {
  Node key{};
  key.operands = operands.data();
  key.operandCount = operands.size();
  key.op = op;
  key.width = width;
  key.parameter = parameter;
  std::uint32_t hash = mix(mix(static_cast<std::uint32_t>(op), width), parameter);
  for (Term operand : operands) {
    hash = mix(hash, operand.id());
    key.roles = key.roles | operand.node()->roles;
  }
  if (auto found = operations_.find({&key, hash}); found != operations_.end())
    return Term(found->first);

  Node* node = allocate(op, width);
  node->operands = operands.copy(allocator_).data();
  node->operandCount = key.operandCount;
  node->parameter = parameter;
  node->roles = key.roles;
  if (op == Op::Apply) {
    node->symbol = &symbols_[parameter];
    node->roles = node->roles | node->symbol->role;
  }
  operations_.insert({node, hash});
  return Term(node);
}

} // namespace assay
