#include "llvm_inputs.h"
#include "series.h"
#include "verifier/api/assay.h"

#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>

namespace assay::bench {
namespace {

using Maker = std::function<Rewrite(std::size_t)>;

auto asPair(const Maker& make) {
  return [=](std::size_t size) { return proving({{"f.ll", make(size).pair()}}, "check f.ll"); };
}

auto byRule(const std::string& rule, const Maker& make) {
  return [=](std::size_t size) {
    return proving({{"f.ll", make(size).before("f")}}, "check f.ll --rule " + rule);
  };
}

/// Parsing is the caller's work, so it is off the clock.
auto throughLibrary(const Maker& make) {
  return [=](std::size_t size) {
    auto context = std::make_shared<llvm::LLVMContext>();
    llvm::SMDiagnostic diagnostic;
    // The context owns the module.
    const llvm::Module* module =
        llvm::parseAssemblyString(make(size).pair(), diagnostic, *context).release();
    Workload workload{{}, "", "@src: proved"};
    workload.inProcess = [context, module] {
      return checkRefinement(*module->getFunction("src"), *module->getFunction("tgt")).report;
    };
    return workload;
  };
}

Workload refuteLastLane(std::size_t lanes) {
  return {{{"f.ll", wrongLastLane(lanes).pair()}},
          "assay check f.ll -j 1 --no-cache",
          "refuted: lane " + std::to_string(lanes - 1),
          1};
}

Maker codeOf(Code code, bool noundef) {
  return [=](std::size_t size) { return randomCode(code, size, noundef); };
}

} // namespace

std::vector<Series> functionSeries() {
  const std::vector<std::size_t> lanes{4, 16, 128, 1024};
  const std::vector<std::size_t> instructions{10, 100, 1000, 10'000};
  const std::vector<std::size_t> stores{10, 100, 1000};
  return {
      {"lanes/integer", lanes, asPair(integerLanes)},
      {"lanes/float", lanes, asPair(floatLanes)},
      {"lanes/float-constants", lanes, asPair(scaledLanes)},
      {"lanes/division", lanes, asPair(dividedLanes)},
      {"lanes/freeze", lanes, asPair(frozenLanes)},
      {"lanes/sum", lanes, asPair(summedLanes)},
      {"lanes/extracted", lanes, asPair(extractedLanes)},
      {"lanes/refuted", lanes, refuteLastLane},
      {"lanes/widen-shuffle", lanes, byRule("widen-shuffle", shuffledLanes)},
      {"lanes/complex-deinterleave", lanes, byRule("complex-deinterleave", complexLanes)},
      {"instructions/integer", instructions, asPair(codeOf(Code::Integer, false))},
      {"instructions/integer-noundef", instructions, asPair(codeOf(Code::Integer, true))},
      {"instructions/float", instructions, asPair(codeOf(Code::Float, false))},
      {"instructions/float-noundef", instructions, asPair(codeOf(Code::Float, true))},
      {"instructions/branches", instructions, asPair(codeOf(Code::Branches, false))},
      {"instructions/branches-noundef", instructions, asPair(codeOf(Code::Branches, true))},
      {"stores/reversed", stores, asPair(reversedStores)},
      {"stores/dead", stores, asPair(deadStores)},
      {"stores/forwarded", stores, asPair(forwardedStores)},
      {"library/lanes", lanes, throughLibrary(integerLanes)},
      {"library/instructions", instructions, throughLibrary(codeOf(Code::Integer, true))},
      {"library/stores", stores, throughLibrary(reversedStores)},
  };
}

} // namespace assay::bench
