#include "verifier/input/language.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Support/Path.h>

#include <array>

namespace assay {
namespace {

using enum Language;

bool isBytecode(llvm::StringRef contents) { return contents.starts_with("ML\xEFR"); }

bool isBitcode(llvm::StringRef contents) {
  return llvm::identify_magic(contents) == llvm::file_magic::bitcode;
}

/// The language in which alone a line can start so.
std::optional<Language> languageOfLine(llvm::StringRef line) {
  if (line.starts_with("=>"))
    return Alive;
  line.consume_front("\""); // MLIR's generic form quotes the name of an op.
  const llvm::StringRef word = line.take_while([](char c) { return llvm::isAlnum(c) || c == '.'; });
  if (word == "define" || word == "declare" || line.starts_with("module asm"))
    return Llvm;
  if (word == "Pattern")
    return Pdll;
  if (word == "module" || word == "builtin.module" || word == "pdl.pattern" ||
      word.ends_with(".func"))
    return Mlir;
  return std::nullopt;
}

std::optional<Language> languageByLook(llvm::StringRef contents) {
  if (isBinaryIr(contents))
    return isBitcode(contents) ? Llvm : Mlir;
  for (llvm::StringRef line : llvm::split(contents, '\n'))
    if (const std::optional<Language> language = languageOfLine(line.ltrim()))
      return language;
  return std::nullopt;
}

} // namespace

std::string extensionOf(std::string_view path) { return llvm::sys::path::extension(path).lower(); }

std::optional<Language> languageNamedBy(std::string_view path) {
  const std::string extension = extensionOf(path);
  return llvm::StringSwitch<std::optional<Language>>(extension)
      .Cases({".ll", ".bc"}, Llvm)
      .Cases({".mlir", ".mlirbc", ".pdl"}, Mlir)
      .Case(".opt", Alive)
      .Case(".pdll", Pdll)
      .Default(std::nullopt);
}

Language languageOf(std::string_view path, std::string_view contents) {
  const std::optional<Language> named = languageNamedBy(path);
  return named ? *named : languageByLook(contents).value_or(Llvm);
}

bool isBinaryIr(std::string_view contents) { return isBitcode(contents) || isBytecode(contents); }

std::optional<std::string> wrongLanguage(std::string_view path, std::string_view contents,
                                         Language expected) {
  constexpr std::array names{"LLVM IR", "MLIR", "rules in Alive's language", "rules in PDLL"};
  if (!isBinaryIr(contents) && llvm::StringRef(contents).take_front(256).contains('\0'))
    return fmt::format("{} is not text, bitcode or MLIR bytecode; is it compressed, or UTF-16 "
                       "without a byte-order mark?",
                       path);
  const Language found = languageByLook(contents).value_or(expected);
  if (found == expected)
    return std::nullopt;
  return fmt::format("{} holds {}, not {}{}", path, names[static_cast<size_t>(found)],
                     names[static_cast<size_t>(expected)],
                     languageNamedBy(path) == expected ? " as its extension says" : "");
}

} // namespace assay
