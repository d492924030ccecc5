#pragma once

#include "encoders/term/op.h"
#include "encoders/term/role.h"

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseMapInfo.h>

#include <cstdint>
#include <string>
#include <vector>

namespace assay {

class Graph;
struct Node;
struct Symbol;

/// A handle to a node of a Graph. Nodes are hash-consed, so == compares structure in one step.
class Term {
public:
  Term() = default;
  explicit Term(const Node* node) : node_(node) {}

  explicit operator bool() const { return node_ != nullptr; }
  bool operator==(const Term&) const = default;

  Graph& graph() const;
  /// Dense, and greater than the ids of the operands.
  std::uint32_t id() const;
  Op op() const;
  bool is(Op other) const { return op() == other; }
  unsigned width() const;
  std::uint32_t parameter() const;
  llvm::ArrayRef<Term> operands() const;
  Term operator[](unsigned index) const { return operands()[index]; }

  /// Whether a symbol with one of these roles occurs in the term.
  bool mentions(Role roles) const;

  bool isConstant() const { return is(Op::Constant); }
  bool isZero() const { return isConstant() && value().isZero(); }
  bool isAllOnes() const { return isConstant() && value().isAllOnes(); }
  /// The value of a Constant.
  const llvm::APInt& value() const;
  /// What a Variable or an Apply refers to. Its parameter numbers the symbol.
  const Symbol& symbol() const;

  const Node* node() const { return node_; }

private:
  const Node* node_ = nullptr;
};

/// How to find a witness for a choice that an operation makes. No verdict rests on it.
struct Hint {
  enum class Kind : std::uint8_t {
    None,
    Switch,      ///< One bit, usually off.
    Alternative, ///< One bit that selects `about[0]`: on if the target computes that.
    NanBits,     ///< A sign and a fraction, usually those of the target's result.
  };
  Kind kind = Kind::None;
  /// The values that the choice concerns. The target's choice about the same ones is its partner.
  std::vector<Term> about = {};
};

/// A variable or an uninterpreted function. Two symbols are distinct whatever their names.
struct Symbol {
  std::string name;
  unsigned width;
  Role role;
  /// For a choice, what it replaces: a read of an undef input stands for that input's value. This
  /// only guides the search for witnesses, and may be null.
  Term standsFor;
  Hint hint = {};
  /// The values of a function that is given and not free; see table.h.
  std::vector<std::uint64_t> table = {};
};

struct Node {
  Graph* graph;
  const Term* operands;
  union {
    const llvm::APInt* value;
    const Symbol* symbol;
  };
  std::uint32_t id;
  std::uint32_t width;
  std::uint32_t parameter;
  std::uint32_t operandCount;
  Op op;
  Role roles;
};

inline Graph& Term::graph() const { return *node_->graph; }
inline std::uint32_t Term::id() const { return node_->id; }
inline Op Term::op() const { return node_->op; }
inline unsigned Term::width() const { return node_->width; }
inline std::uint32_t Term::parameter() const { return node_->parameter; }
inline llvm::ArrayRef<Term> Term::operands() const {
  return {node_->operands, node_->operandCount};
}
inline bool Term::mentions(Role roles) const { return overlap(node_->roles, roles); }
inline const llvm::APInt& Term::value() const { return *node_->value; }
inline const Symbol& Term::symbol() const { return *node_->symbol; }

} // namespace assay

/// Hashes by id, not by address, so that a map's order is the same in every run.
template <> struct llvm::DenseMapInfo<assay::Term> {
  using Pointer = DenseMapInfo<const assay::Node*>;
  static assay::Term getEmptyKey() { return assay::Term(Pointer::getEmptyKey()); }
  static assay::Term getTombstoneKey() { return assay::Term(Pointer::getTombstoneKey()); }
  static unsigned getHashValue(assay::Term term) { return term.id() * 37U; }
  static bool isEqual(assay::Term left, assay::Term right) { return left == right; }
};
