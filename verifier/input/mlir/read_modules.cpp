#include "verifier/input/mlir/read_modules.h"

#include "verifier/input/errors.h"
#include "verifier/input/text_limits.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/SourceMgr.h>
#include <mlir/AsmParser/AsmParser.h>
#include <mlir/AsmParser/AsmParserState.h>
#include <mlir/Bytecode/BytecodeReader.h>
#include <mlir/InitAllDialects.h>
#include <mlir/InitAllExtensions.h>
#include <mlir/Parser/Parser.h>
#include <mlir/Tools/Plugins/DialectPlugin.h>

namespace assay {
namespace {

/// Each part starts with as many empty lines as precede it, so that places are those in the file.
void forEachPart(llvm::StringRef text, llvm::function_ref<void(const std::string&)> visit) {
  std::string part;
  std::size_t lines = 0;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    ++lines;
    if (line.trim() != "// -----") {
      part.append(line).push_back('\n');
      continue;
    }
    visit(part);
    part.assign(lines, '\n');
  }
  visit(part);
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

mlir::LogicalResult readText(const std::string& text, const std::string& path, mlir::Block& block,
                             const mlir::ParserConfig& config) {
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, path), {});
  mlir::AsmParserState state;
  if (mlir::failed(mlir::parseAsmSourceFile(sources, &block, config, &state)))
    return mlir::failure();
  keepNames(state);
  return mlir::success();
}

mlir::LogicalResult readBytecode(const std::string& bytes, const std::string& path,
                                 mlir::Block& block, const mlir::ParserConfig& config) {
  // The reader wants each resource as aligned in memory as it is in the file.
  const auto aligned =
      llvm::WritableMemoryBuffer::getNewUninitMemBuffer(bytes.size(), path, llvm::Align(4096));
  if (!aligned)
    throw std::bad_alloc();
  llvm::copy(bytes, aligned->getBufferStart());
  return mlir::readBytecodeFile(aligned->getMemBufferRef(), &block, config);
}

mlir::OwningOpRef<mlir::ModuleOp> parse(const std::string& bytes, const std::string& path,
                                        mlir::MLIRContext& context,
                                        mlir::FallbackAsmResourceMap& resources) {
  mlir::Block block;
  const auto read = isBinaryIr(bytes) ? readBytecode : readText;
  if (const auto error = firstError(context, [&] {
        return read(bytes, path, block, mlir::ParserConfig(&context, true, &resources));
      }))
    throw InputError(wrongLanguage(path, bytes, Language::Mlir)
                         .value_or(error->starts_with(path) ? *error : path + ": " + *error));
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
  const auto add = [&](const std::string& part) {
    modules.push_back(parse(part, source.path, context, kept.resources.emplace_back()));
  };
  const std::string bytes = source.read();
  requireWithinLimits(source.path, bytes, Language::Mlir);
  if (isBinaryIr(bytes)) {
    add(bytes);
  } else {
    kept.hasLocations = llvm::StringRef(bytes).contains(" loc(");
    forEachPart(bytes, add);
  }
  return modules;
}

std::optional<std::string> firstError(mlir::MLIRContext& context,
                                      llvm::function_ref<mlir::LogicalResult()> code) {
  std::string first;
  const mlir::ScopedDiagnosticHandler handler(&context, [&](mlir::Diagnostic& diagnostic) {
    if (!first.empty() || diagnostic.getSeverity() != mlir::DiagnosticSeverity::Error)
      return;
    if (const auto place = diagnostic.getLocation()->findInstanceOf<mlir::FileLineColLoc>();
        place && place.getLine() > 0)
      first =
          fmt::format("{}:{}:{}: ", place.getFilename().str(), place.getLine(), place.getColumn());
    first += diagnostic.str();
  });
  if (mlir::succeeded(code()))
    return std::nullopt;
  return first.empty() ? "no reason given" : first;
}

} // namespace assay
