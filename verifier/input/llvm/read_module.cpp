#include "verifier/input/llvm/read_module.h"

#include "verifier/input/errors.h"
#include "verifier/input/text_limits.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/SourceMgr.h>

namespace assay {
namespace {

std::string describe(const llvm::SMDiagnostic& diagnostic) {
  constexpr size_t longestQuote = 300;
  std::string text;
  llvm::raw_string_ostream out(text);
  diagnostic.print(nullptr, out, /*ShowColors=*/false, /*ShowKindLabel=*/false);
  if (diagnostic.getLineContents().size() > longestQuote)
    return text.substr(0, text.find('\n'));
  return llvm::StringRef(text).rtrim().str();
}

/// LLVM's readers would verify a module that has debug information, and abort if it is invalid.
void leaveDebugInfoToUs() {
  llvm::cl::Option* option = llvm::cl::getRegisteredOptions()["disable-auto-upgrade-debug-info"];
  static_cast<llvm::cl::opt<bool>*>(option)->setValue(true);
}

void dropDebugInfo(const Source& source, llvm::Module& module, std::string_view fault) {
  if (llvm::StripDebugInfo(module) && source.warn)
    source.warn(fmt::format("{}: its debug information is {}, and is dropped", source.path, fault));
}

void applyMachine(const Machine& machine, llvm::Module& module) {
  if (!machine.triple.empty())
    module.setTargetTriple(llvm::Triple(llvm::Triple::normalize(machine.triple)));
  for (llvm::Function& function : module)
    if (!machine.cpu.empty() && !function.isDeclaration() && !function.hasFnAttribute("target-cpu"))
      function.addFnAttr("target-cpu", machine.cpu);
  if (machine.features.empty())
    return;
  // A function's own list hides the machine's, so it is extended.
  for (llvm::Function& function : module)
    if (llvm::Attribute own = function.getFnAttribute("target-features"); own.isValid())
      function.addFnAttr("target-features",
                         (own.getValueAsString() + "," + machine.features).str());
}

std::string nameInvalidFunction(const llvm::Module& module) {
  for (const llvm::Function& function : module)
    if (!function.isDeclaration() && llvm::verifyFunction(function))
      return fmt::format(" (in @{})", function.getName().str());
  return "";
}

std::optional<std::string> findInvalidIr(const llvm::Module& module, bool& brokenDebugInfo) {
  std::string complaints;
  llvm::raw_string_ostream out(complaints);
  if (!llvm::verifyModule(module, &out, &brokenDebugInfo))
    return std::nullopt;
  auto [rule, rest] = llvm::StringRef(complaints).split('\n');
  return (rule + " " + rest.split('\n').first.trim()).str() + nameInvalidFunction(module);
}

} // namespace

std::unique_ptr<llvm::Module> readModule(const Source& source, const Machine& machine,
                                         llvm::LLVMContext& context) {
  auto inferLayout = [&](llvm::StringRef ownTriple,
                         llvm::StringRef ownLayout) -> std::optional<std::string> {
    if (!machine.layout.empty())
      return machine.layout;
    llvm::StringRef triple = machine.triple.empty() ? ownTriple : machine.triple;
    if (!ownLayout.empty() || triple.empty())
      return std::nullopt;
    return llvm::Triple(llvm::Triple::normalize(triple)).computeDataLayout();
  };
  std::string bytes = source.read();
  requireWithinLimits(source.path, bytes, Language::Llvm);
  leaveDebugInfoToUs();
  llvm::SMDiagnostic diagnostic;
  std::unique_ptr<llvm::Module> module =
      llvm::parseIR({bytes, source.path}, diagnostic, context, llvm::ParserCallbacks(inferLayout));
  if (!module)
    throw InputError(
        wrongLanguage(source.path, bytes, Language::Llvm)
            .value_or(isBinaryIr(bytes)
                          ? fmt::format("{}: the bitcode is damaged, or is from a later LLVM: {}",
                                        source.path, diagnostic.getMessage().str())
                          : describe(diagnostic)));
  if (llvm::getDebugMetadataVersionFromModule(*module) != llvm::DEBUG_METADATA_VERSION)
    dropDebugInfo(source, *module, "of another version");
  bool brokenDebugInfo = false;
  if (std::optional<std::string> fault = findInvalidIr(*module, brokenDebugInfo))
    throw InputError(fmt::format("{}: invalid IR: {}", source.path, *fault));
  if (brokenDebugInfo)
    dropDebugInfo(source, *module, "invalid");
  applyMachine(machine, *module);
  return module;
}

std::optional<std::string> findInvalidIr(const llvm::Module& module) {
  bool brokenDebugInfo = false; // It has no bearing on behaviour.
  return findInvalidIr(module, brokenDebugInfo);
}

} // namespace assay
