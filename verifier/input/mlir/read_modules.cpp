#include "verifier/input/mlir/read_modules.h"

#include "verifier/input/errors.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/SourceMgr.h>
#include <mlir/AsmParser/AsmParser.h>
#include <mlir/AsmParser/AsmParserState.h>
#include <mlir/InitAllDialects.h>
#include <mlir/InitAllExtensions.h>
#include <mlir/Parser/Parser.h>
#include <mlir/Tools/Plugins/DialectPlugin.h>

namespace assay {
namespace {

/// Each part starts with as many empty lines as precede it, so that places are those in the file.
std::vector<std::string> splitAtSeparators(llvm::StringRef text) {
  std::vector<std::string> parts(1);
  std::size_t lines = 0;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    ++lines;
    if (line.trim() == "// -----")
      parts.emplace_back(lines, '\n');
    else
      parts.back().append(line).push_back('\n');
  }
  return parts;
}

/// MLIR forgets the names of values, but prints a value by the name in its location.
void keepNames(const mlir::AsmParserState& state) {
  const auto named = [](llvm::SMRange range, mlir::Location location) -> mlir::Location {
    const llvm::StringRef name(range.Start.getPointer(),
                               range.End.getPointer() - range.Start.getPointer());
    if (name.size() < 2 || llvm::isDigit(name[1]))
      return location;
    return mlir::NameLoc::get(mlir::StringAttr::get(location.getContext(), name.drop_front()),
                              location);
  };
  for (const auto& definition : state.getOpDefs())
    if (definition.resultGroups.size() == 1)
      definition.op->setLoc(
          named(definition.resultGroups.front().definition.loc, definition.op->getLoc()));
  for (const auto& definition : state.getBlockDefs())
    for (auto [argument, place] : llvm::zip(definition.block->getArguments(), definition.arguments))
      argument.setLoc(named(place.loc, argument.getLoc()));
}

mlir::OwningOpRef<mlir::ModuleOp> parse(const std::string& text, const std::string& path,
                                        mlir::MLIRContext& context,
                                        mlir::FallbackAsmResourceMap& resources) {
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, path), {});
  mlir::Block block;
  mlir::AsmParserState state;
  if (const auto error = firstError(context, [&] {
        return mlir::parseAsmSourceFile(sources, &block,
                                        mlir::ParserConfig(&context, true, &resources), &state);
      }))
    throw InputError(error->starts_with(path) ? *error : path + ": " + *error);
  keepNames(state);
  mlir::OwningOpRef<mlir::ModuleOp> module;
  if (const auto error = firstError(context, [&] {
        module = mlir::detail::constructContainerOpForParserIfNecessary<mlir::ModuleOp>(
            &block, &context, mlir::FileLineColLoc::get(&context, path, 1, 1));
        return mlir::success(static_cast<bool>(module));
      }))
    throw InputError(*error);
  return module;
}

} // namespace

std::shared_ptr<mlir::MLIRContext> makeMlirContext(const MlirExtensions& extensions) {
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  for (const std::string& path : extensions.dialectPlugins) {
    llvm::Expected<mlir::DialectPlugin> plugin = mlir::DialectPlugin::load(path);
    if (!plugin)
      throw InputError("--load-dialect-plugin: " + llvm::toString(plugin.takeError()));
    plugin->registerDialectRegistryCallbacks(registry);
  }
  auto context =
      std::make_shared<mlir::MLIRContext>(registry, mlir::MLIRContext::Threading::DISABLED);
  context->allowUnregisteredDialects();
  context->printOpOnDiagnostic(false);
  return context;
}

Modules readModules(const Source& source, mlir::MLIRContext& context, FileExtras* extras) {
  FileExtras unused;
  FileExtras& kept = extras != nullptr ? *extras : unused;
  Modules modules;
  for (const std::string& part : splitAtSeparators(source.read())) {
    kept.hasLocations |= llvm::StringRef(part).contains(" loc(");
    modules.push_back(parse(part, source.path, context, kept.resources.emplace_back()));
  }
  return modules;
}

std::optional<std::string> firstError(mlir::MLIRContext& context,
                                      llvm::function_ref<mlir::LogicalResult()> code) {
  std::string first;
  const mlir::ScopedDiagnosticHandler handler(&context, [&](mlir::Diagnostic& diagnostic) {
    if (!first.empty() || diagnostic.getSeverity() != mlir::DiagnosticSeverity::Error)
      return;
    if (const auto place = diagnostic.getLocation()->findInstanceOf<mlir::FileLineColLoc>())
      first =
          fmt::format("{}:{}:{}: ", place.getFilename().str(), place.getLine(), place.getColumn());
    first += diagnostic.str();
  });
  if (mlir::succeeded(code()))
    return std::nullopt;
  return first.empty() ? "no reason given" : first;
}

} // namespace assay
