#include "encoders/llvm/library/functions.h"
#include "encoders/term/build.h"

namespace assay {

void affectIf(const IntrinsicCall& call, Term when, const std::string& name,
              std::vector<Value> arguments, Conduct conduct) {
  Execution& execution = call.frame.execution();
  Memory& memory = memoryOf(call.frame);
  std::string key = "effect on " + name;
  for (const Value& argument : arguments)
    key += " " + argument.type.toString();
  conduct.frees = conduct.unwinds = false;
  conduct.arguments.resize(arguments.size(), {probing, false});

  const Term reached = execution.reached();
  const MemoryState before = memory.state();
  execution.setReached(reached & when);
  call.frame.surroundings().activation().call(
      {key, name, call.name, std::move(arguments), Type(), ConductRange::only(conduct)});
  execution.setReached(reached);
  memory.setState(memory.merge({{when, memory.state()}, {~when, before}}));
}

} // namespace assay
