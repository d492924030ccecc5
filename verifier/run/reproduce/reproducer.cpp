#include "verifier/run/reproduce/reproducer.h"

#include "verifier/input/llvm/llvm_program.h"
#include "verifier/report/shown_lanes.h"
#include "verifier/report/text.h"
#include "verifier/run/reproduce/add_main.h"

#include <fmt/format.h>
#include <llvm/IR/Module.h>
#include <llvm/TargetParser/Host.h>

namespace assay {
namespace {

/// The options that chose or made the pair, and so have done their work.
constexpr std::array spentOptions{"passes", "opt",  "rule",   "load-pass-plugin", "aa-pipeline",
                                  "widths", "func", "src-fn", "tgt-fn",           "require-change"};

std::string checkCommand(std::string operands, std::vector<Argument> arguments) {
  std::erase_if(arguments, [](const Argument& given) {
    return given.name == "reproducer" || given.name == "dump-smt";
  });
  return fmt::format("    assay check {}{}{}\n", std::move(operands), arguments.empty() ? "" : " ",
                     commandLineOf(arguments));
}

std::string introduction(const Task& task, const Result& result) {
  return fmt::format("{}{}\nThis was found by:\n\n{}", headline(result), details(result),
                     checkCommand(shellQuoted(task.source.path) +
                                      (task.target ? " " + shellQuoted(task.target->path) : ""),
                                  task.options.arguments));
}

/// The lanes in which the two results are different numbers, whatever either side chooses.
std::vector<unsigned> differingLanes(const Outcome& outcome) {
  const auto& [source, target] =
      std::tie(outcome.counterexample->source.values, outcome.counterexample->target.values);
  std::vector<unsigned> lanes;
  if (source.empty() || target.empty() || source.back().name != "result" ||
      target.back().name != "result" || llvm::StringRef(outcome.reason).contains(" can "))
    return lanes;
  const ShownLanes before(source.back().value);
  const ShownLanes after(target.back().value);
  for (unsigned lane = 0; lane < std::min(before.lanes.size(), after.lanes.size()); ++lane)
    if (isDefinedLane(before.lanes[lane]) && isDefinedLane(after.lanes[lane]) &&
        before.lanes[lane] != after.lanes[lane])
      lanes.push_back(lane);
  return lanes;
}

std::string runCommand(const llvm::Module& module, const Machine& machine, std::string_view name) {
  const llvm::Triple& triple = module.getTargetTriple();
  const std::string features =
      machine.features.empty() ? "" : " -mattr=" + shellQuoted(machine.features);
  if (triple.getArch() == llvm::Triple::UnknownArch ||
      triple.getArch() == llvm::Triple(llvm::sys::getProcessTriple()).getArch())
    return fmt::format("    lli -O0{} {}.ll\n", features, name);
  if (!triple.isArch64Bit())
    return fmt::format("    llc -O0{} {}.ll  # then link it with a C library for that machine\n",
                       features, name);
  return fmt::format("    llc -O0 -mtriple={0}-linux-gnu{1} -filetype=obj {2}.ll &&\n"
                     "      clang --target={0}-linux-gnu -static -fuse-ld=lld {2}.o -lm -o {2} &&\n"
                     "      qemu-{0} {2}\n",
                     llvm::Triple::getArchTypeName(triple.getArch()).str(), features, name);
}

/// Adds a program for each side, and says how to run them.
std::string addPrograms(const Outcome& outcome, const Machine& machine,
                        const llvm::Function* source, const llvm::Function* target,
                        std::vector<Attachment>& files) {
  if (!source || !target || !outcome.counterexample ||
      outcome.reason.starts_with("with source and target swapped"))
    return "";
  // Without a triple they run on this machine, which must have the module's byte order.
  const llvm::Module& module = *source->getParent();
  if (module.getTargetTriple().empty() &&
      module.getDataLayout().isBigEndian() != llvm::sys::IsBigEndianHost)
    return "";
  const std::vector<unsigned> lanes = differingLanes(outcome);
  const auto before = withMain(*source, outcome.counterexample->inputs, lanes);
  const auto after = withMain(*target, outcome.counterexample->inputs, lanes);
  if (lanes.empty() || !before || !after)
    return "";
  files.push_back({"run-source.ll", *before});
  files.push_back({"run-target.ll", *after});
  return "\nWithout assay, these run each side on the inputs, and print the bits that differ:\n\n" +
         runCommand(*source->getParent(), machine, "run-source") +
         runCommand(*target->getParent(), machine, "run-target");
}

} // namespace

std::vector<Attachment> reproducerOf(const Task& task, const Result& result, const Program& source,
                                     size_t before, const Program& target, size_t after) {
  const llvm::Function* sourceFunction = llvmFunctionOf(source, before);
  const llvm::Function* targetFunction = llvmFunctionOf(target, after);
  std::vector<Attachment> files{{sourceFunction ? "pair.src.ll" : "pair.src.mlir",
                                 source.excerpt(before, 1)->print(Format::Text)},
                                {targetFunction ? "pair.tgt.ll" : "pair.tgt.mlir",
                                 target.excerpt(after, 1)->print(Format::Text)}};
  std::vector<Argument> arguments{{"src-fn", source.functions()[before]},
                                  {"tgt-fn", target.functions()[after]}};
  for (const Argument& given : task.options.arguments)
    if (!llvm::is_contained(spentOptions, given.name) ||
        (given.name == "load-pass-plugin" && !task.options.machine.mlir.lowering.empty()))
      arguments.push_back(given);
  std::string readme = introduction(task, result) +
                       "\nIn this directory, this shows it again:\n\n" +
                       checkCommand(files[0].name + " " + files[1].name, arguments);
  readme +=
      addPrograms(result.outcome, task.options.machine, sourceFunction, targetFunction, files);
  files.push_back({"README.txt", readme});
  return files;
}

std::vector<Attachment> reproducerOf(const Task& task, const Result& result) {
  std::vector<Attachment> files{{"README.txt", introduction(task, result)}};
  if (isBinaryIr(task.source.read()))
    return files;
  files.push_back({isMlir(task.source) ? "input.mlir" : "input.ll", task.source.read()});
  files.front().text += fmt::format("\n{} is a copy of that file.\n", files.back().name);
  return files;
}

} // namespace assay
