#include "encoders/semantics/memory/world.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/type.h"

#include <fmt/format.h>
#include <llvm/ADT/SmallString.h>

namespace assay {
namespace {

void appendWidth(llvm::SmallVectorImpl<char>& key, unsigned width) {
  key.append({static_cast<char>(width), static_cast<char>(width >> 8)});
}

} // namespace

Term World::variable(const std::string& name, unsigned width, Role role) {
  llvm::SmallString<64> key(name);
  appendWidth(key, width);
  Term& variable = variables_[key];
  if (!variable)
    variable = graph_.variable(name, width, role);
  return variable;
}

Term World::apply(std::string_view name, unsigned width, llvm::ArrayRef<Term> arguments) {
  llvm::SmallString<64> key(name);
  appendWidth(key, width);
  for (Term argument : arguments)
    appendWidth(key, argument.width());
  const auto [entry, isNew] = functions_.try_emplace(key);
  if (isNew)
    entry->second = graph_.function(std::string(name), width);
  return graph_.apply(entry->second, arguments);
}

unsigned World::numberOf(llvm::StringRef name) {
  constexpr unsigned limit = 1U << (Type::provenanceWidth - 2);
  if (numbers_.size() + 1 == limit)
    throw NotModelled(fmt::format("more than {} globals and callees", limit));
  return numbers_.try_emplace(name, numbers_.size() + 1).first->second;
}

bool World::guesses() {
  isProvisional_ |= options_.precision == Precision::Guessed;
  return options_.precision == Precision::Guessed;
}

bool World::narrows() {
  isProvisional_ |= options_.precision != Precision::Narrowed;
  return options_.precision == Precision::Narrowed;
}

Term World::isUndef(std::string_view name, llvm::ArrayRef<Term> arguments) {
  readsOutside_ |= options_.undefInputs;
  return options_.undefInputs && options_.undefOutside
             ? apply(fmt::format("{} is undef", name), 1, arguments)
             : graph_.boolean(false);
}

} // namespace assay
