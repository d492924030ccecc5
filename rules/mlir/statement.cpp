#include "rules/mlir/statement.h"

#include "encoders/term/build.h"

namespace assay {

Statement::Statement(Graph& graph, unsigned width)
    : graph_(graph), width_(width), obligation_(compareResults(graph, {}, {}, {})) {}

llvm::SmallVector<Term> Statement::numbers(const std::string& name, unsigned count) {
  obligation_.inputs.push_back(makeInput(graph_, name, Type::array(count, Type::integer(width_)),
                                         {.undefInputs = false, .poisonInputs = false}));
  llvm::SmallVector<Term> numbers;
  for (const InputLane& lane : obligation_.inputs.back().lanes)
    numbers.push_back(lane.bits);
  return numbers;
}

std::function<Lane(llvm::ArrayRef<Term>)> Statement::unknownFunction(const std::string& name) {
  return [&graph = graph_, bits = graph_.function(name, width_),
          poison = graph_.function(name + ".poison", 1)](llvm::ArrayRef<Term> arguments) {
    return Lane{graph.apply(bits, arguments), graph.apply(poison, arguments)};
  };
}

void Statement::assume(Term condition) { obligation_.precondition &= condition; }

void Statement::claim(std::string what, Lane source, Lane target, Term when) {
  obligation_.observations.push_back(
      {std::move(what), Type::integer(source.bits.width()), when, source, target});
}

void Statement::claim(std::string what, Lane source, Lane target) {
  claim(std::move(what), source, target, graph_.boolean(true));
}

} // namespace assay
