#include "verifier/search/editor.h"

#include "verifier/input/errors.h"
#include "verifier/input/mlir_module.h"
#include "verifier/run/silence.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <utility>

namespace assay {
namespace {

/// Without the lines that say nothing, and with no two empty lines in a row.
std::string textOf(const Program& program) {
  const std::string printed = program.print(Format::Text);
  std::string text;
  for (llvm::StringRef line : llvm::split(llvm::StringRef(printed).rtrim(), '\n'))
    if (!line.starts_with(";") && !line.starts_with("source_filename") &&
        !(line.empty() && (text.empty() || text.ends_with("\n\n"))))
      text.append(line).push_back('\n');
  return text;
}

} // namespace

Editor::Editor(const Source& file, const Machine& machine, unsigned megabytes)
    : path_(file.path), language_(file.language), machine_(machine), megabytes_(megabytes) {
  // Each reading would append them to a function's own once more.
  machine_.features.clear();
  machine_.mlir.lowering.clear();
  if (isMlir())
    mlirModule(); // So that the workers of each batch inherit it.
}

std::string Editor::read(const std::string& bytes) {
  Message answer = ask(0, "", bytes);
  if (answer.kind == Message::Kind::Data)
    return std::move(answer.text);
  throw InputError(answer.kind == Message::Kind::BadInput
                       ? answer.text
                       : fmt::format("cannot read {}: the reader {}", path_, answer.text));
}

std::optional<std::string> Editor::accept(const edit::Candidate& candidate) {
  Message answer = ask(0, candidate.passes, candidate.text);
  if (answer.kind != Message::Kind::Data)
    return std::nullopt;
  return std::move(answer.text);
}

std::vector<std::string> Editor::split(const std::string& text, size_t count) {
  const Message answer = ask(count, "", text);
  std::vector<std::string> modules;
  if (answer.kind == Message::Kind::Data)
    for (llvm::StringRef module : llvm::split(answer.text, '\0'))
      if (!module.empty())
        modules.push_back(module.str());
  return modules;
}

Message Editor::ask(size_t parts, const std::string& passes, const std::string& text) {
  const Message request{Message::Kind::Data, fmt::format("{} {}\n", parts, passes) + text};
  for (bool mayRepeat = true;;) {
    if (!worker_)
      worker_.emplace([this](const std::string& asked) { return serve(asked); }, megabytes_);
    worker_->ask({&request, 1});
    Answers answers = worker_->answers();
    if (answers.areLast())
      worker_.reset();
    if (!answers.messages.empty() && (answers.messages.front().kind != Message::Kind::Accident ||
                                      !std::exchange(mayRepeat, false)))
      return std::move(answers.messages.front());
  }
}

std::string Editor::serve(llvm::StringRef request) {
  // A parser's warnings are about text that the user never sees.
  const Silence silence;
  const auto [head, text] = request.split('\n');
  const auto [count, passes] = head.split(' ');
  std::unique_ptr<Program> program = load(text.str());
  if (!passes.empty())
    program = program->transformed({std::nullopt, passes.str()}, {});
  if (!isMlir())
    program = program->transformed({std::nullopt, "instnamer"}, {});
  if (count == "0")
    return textOf(*program);
  const size_t functions = program->functions().size();
  const size_t parts = std::min<size_t>(std::stoull(count.str()), functions);
  const Transformation dropDeclarations{std::nullopt,
                                        isMlir() ? "symbol-dce" : "strip-dead-prototypes"};
  std::string modules;
  for (size_t part = 0; part < parts; ++part) {
    const size_t first = functions * part / parts;
    const auto excerpt = program->excerpt(first, functions * (part + 1) / parts - first);
    modules += textOf(*excerpt->transformed(dropDeclarations, {})) + '\0';
  }
  return modules;
}

std::unique_ptr<Program> Editor::load(const std::string& text) {
  const Source source{path_, [&] { return text; }, language_};
  if (!isMlir())
    return loadProgram(source, machine_);
  if (!firstLoaded_)
    firstLoaded_ = loadProgram(source, machine_);
  return firstLoaded_->loadTarget(source);
}

} // namespace assay
