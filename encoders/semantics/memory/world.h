#pragma once

#include "encoders/semantics/encoding_options.h"
#include "encoders/term/graph.h"
#include "encoders/term/simplifier.h"

#include <llvm/ADT/StringMap.h>

#include <set>

namespace assay {

/// The width of an epoch: a term that names one call, and the memory that it leaves. Zero is the
/// function's entry.
constexpr unsigned epochWidth = 24;

/// What both sides of a pair find outside themselves: memory, addresses and the doings of other
/// functions. Each is an input that is made when either side first asks for it by name.
class World {
public:
  World(Graph& graph, const EncodingOptions& options) : graph_(graph), options_(options) {}

  Graph& graph() const { return graph_; }
  const EncodingOptions& options() const { return options_; }

  /// For deciding while encoding. The terms that are emitted stay as the semantics wrote them.
  Term simplified(Term term) { return simplify_(term); }
  bool areSame(Term left, Term right) {
    return left == right || simplify_(left) == simplify_(right);
  }

  Term variable(const std::string& name, unsigned width, Role role = Role::Input);
  /// An uninterpreted function; other widths give another one.
  Term apply(std::string_view name, unsigned width, llvm::ArrayRef<Term> arguments);

  /// A positive number that stands for a name.
  unsigned numberOf(llvm::StringRef name);

  /// Whether to take a short cut that is good for proofs only. Ask only where one is taken.
  bool guesses();
  bool isGuessing() const { return options_.precision == Precision::Guessed; }
  /// Whether to leave out surroundings in which the model is inexact. Ask only where there are any.
  bool narrows();
  /// Whether a later Precision would give other terms.
  bool isProvisional() const { return isProvisional_; }

  /// Prints a sentence with the verdict.
  void assume(std::string sentence) { assumptions_.insert(std::move(sentence)); }
  const std::set<std::string>& assumptions() const { return assumptions_; }

  /// Whether the value from outside that `apply` gives for this name and these arguments is undef.
  Term isUndef(std::string_view name, llvm::ArrayRef<Term> arguments);
  /// Whether that has been asked.
  bool readsOutside() const { return readsOutside_; }

private:
  Graph& graph_;
  const EncodingOptions& options_;
  Simplifier simplify_{options_.techniques.simplify};
  llvm::StringMap<Term> variables_;
  llvm::StringMap<FunctionSymbol> functions_;
  llvm::StringMap<unsigned> numbers_;
  std::set<std::string> assumptions_;
  bool readsOutside_ = false;
  bool isProvisional_ = false;
};

} // namespace assay
