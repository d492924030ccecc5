#include "verifier/input/mlir/read_rules.h"

#include "encoders/semantics/not_modelled.h"
#include "rules/pdl/from_pair.h"
#include "rules/pdl/instances.h"
#include "rules/pdl/samples.h"
#include "rules/pdl/transform.h"
#include "verifier/input/errors.h"
#include "verifier/input/mlir/compile_pdll.h"
#include "verifier/input/mlir/read_modules.h"
#include "verifier/input/pairing.h"

#include <fmt/format.h>
#include <llvm/Support/ScopedPrinter.h>
#include <mlir/IR/Verifier.h>

namespace assay {
namespace {

using pdl::ops::PatternOp;

/// The patterns of a file, in one context. Each program has its own, so the file is read again.
struct PatternFile {
  /// Throws InputError.
  PatternFile(const Source& source, mlir::MLIRContext& context)
      : modules(readModules(source, context)) {
    for (const auto& module : modules) {
      addPairs(module.get(), source.path);
      if (pdl::ops::OperationOp op = pdl::loadDialectsFor(module.get()))
        throw InputError(fmt::format("{}: pattern `{}` names `{}`, which is no op of its dialect",
                                     source.path, pdl::nameOf(op->getParentOfType<PatternOp>()),
                                     op.getOpName()->str()));
      module.get().walk([&](PatternOp pattern) { patterns.push_back(pattern); });
    }
    if (patterns.empty())
      throw InputError(source.path + " holds no rule: no pattern, and no @src and @tgt");
  }

  Modules modules;
  std::vector<PatternOp> patterns;
  /// The functions that a pattern was made from, if it was.
  llvm::DenseMap<mlir::Operation*, std::pair<mlir::Operation*, mlir::Operation*>> pairs;

private:
  void addPairs(mlir::ModuleOp module, const std::string& path) {
    std::vector<mlir::Operation*> functions;
    std::vector<std::string> names;
    for (mlir::Operation& op : module)
      if (op.getName().getStringRef() == "func.func" && !op.getRegion(0).empty())
        names.push_back(mlir::SymbolTable::getSymbolName(functions.emplace_back(&op)).str());
    for (Pairing pairing : pairByPrefix(names)) {
      const std::string& name = names[pairing.source ? *pairing.source : *pairing.target];
      if (!pairing.complete())
        throw InputError(fmt::format("{}: @{} lacks its other half", path, name));
      const std::pair pair{functions[*pairing.source], functions[*pairing.target]};
      if (const std::optional<std::string> obstacle =
              pdl::obstacleToPattern(*pair.first, *pair.second))
        throw InputError(
            fmt::format("{}: @{} is no pattern, since {}; `assay check` takes any pair", path, name,
                        *obstacle));
      PatternOp pattern = pdl::patternFromPair(*pair.first, *pair.second);
      module.push_back(pattern);
      pairs[pattern] = pair;
      if (const auto error =
              firstError(*module.getContext(), [&] { return mlir::verify(pattern); }))
        throw InputError(fmt::format("{}: @{} is no pattern: {}", path, name, *error));
    }
  }
};

/// With a `number`, only that pattern is applied, and only once.
std::function<MlirRewrite(mlir::MLIRContext&)> rewriteOf(const Source& source,
                                                         std::optional<size_t> number) {
  return [=](mlir::MLIRContext& context) -> MlirRewrite {
    const PatternFile file(source, context);
    const auto rewriter = std::make_shared<pdl::Rewriter>(
        number ? llvm::ArrayRef(file.patterns).slice(*number, 1) : llvm::ArrayRef(file.patterns));
    return [=](mlir::Operation& function) {
      return number ? rewriter->rewriteOnce(function) : rewriter->rewriteAll(function);
    };
  };
}

ProofPlan planOf(const Source& source, const MlirExtensions& extensions, const PatternFile& file,
                 size_t number) {
  const PatternOp pattern = file.patterns[number];
  ProofPlan plan;
  if (const auto [before, after] = file.pairs.lookup(pattern); before != nullptr) {
    plan.scope = "the types as written";
    plan.instances.emplace_back([text = llvm::to_string(*before)] { return text; });
    plan.lemmas.emplace_back(
        [text = llvm::to_string(*before) + llvm::to_string(*after)] { return text; });
  } else if (const std::optional<std::string> native = pdl::nativeCodeIn(pattern)) {
    plan.theorems.push_back(
        {pdl::nameOf(pattern),
         [native](Graph&, const EncodingOptions&) -> Obligation { throw NotModelled(*native); }});
  } else {
    plan.scope = pdl::describeSamples(pattern);
    // A proof stops after the first module with a fault, and most faults show at once.
    constexpr std::array<std::pair<size_t, size_t>, 3> ranges{{{0, 3}, {3, 30}, {30, SIZE_MAX}}};
    for (const auto& [first, end] : ranges)
      plan.instances.emplace_back([=] {
        const std::shared_ptr<mlir::MLIRContext> context = makeMlirContext(extensions);
        try {
          return pdl::instancesOf(PatternFile(source, *context).patterns[number], first, end);
        } catch (const NotModelled& obstacle) {
          throw InputError(std::string("not modelled: ") + obstacle.what());
        }
      });
  }
  return plan;
}

} // namespace

Rule readMlirRules(const Source& written, const MlirExtensions& extensions) {
  const Source source{written.path, [text = written.language == Language::Pdll
                                                ? compilePdll(written)
                                                : written.read()] { return text; }};
  const std::shared_ptr<mlir::MLIRContext> context = makeMlirContext(extensions);
  const PatternFile file(source, *context);
  Rule rule;
  rule.rewriteMlir = rewriteOf(source, std::nullopt);
  for (auto [number, pattern] : llvm::enumerate(file.patterns)) {
    Rule& part = rule.parts.emplace_back();
    part.name = pdl::nameOf(pattern);
    part.plan = [plan = planOf(source, extensions, file, number)] { return plan; };
    part.rewriteMlir = rewriteOf(source, number);
  }
  return rule;
}

} // namespace assay
