#pragma once

#include "encoders/semantics/memory/history.h"

#include <tuple>

namespace assay {

/// Finds what memory holds at a time, and remembers it. An answer shares its reads with the values
/// that were stored, so pass it through Execution::useAfresh.
class Reader {
public:
  enum class Form : std::uint8_t {
    Integer,
    Pointer, ///< A single byte is a pointer with eight bits of address.
    Digest,  ///< An epoch that is equal at two times only if the whole block is.
  };

  struct Query {
    Time time;
    Place place;
    Form form;
    unsigned width;             ///< Of the integer or the address.
    bool entryIsPoison = false; ///< For memory that the function promises not to read.

    unsigned size() const { return (width + 7) / 8; }
    unsigned laneWidth() const {
      return width + (form == Form::Pointer ? Type::provenanceWidth : 0);
    }
  };

  struct Answer {
    Lane lane;
    /// Whether the lane says all about its bytes: they are poison together, and keep no provenance
    /// that it lacks.
    bool isWhole;
    bool mayBeInteger = false; ///< Whether its first byte may have been written as data.
  };

  /// `undefined` gives the lane of a width for memory that has no value yet.
  Reader(History& history, std::function<Term(unsigned width)> undefined)
      : history_(history), world_(history.blocks().world()), undefined_(std::move(undefined)) {}

  Answer read(Query query);

private:
  using Key = std::tuple<Time, const Block*, Term, std::uint64_t>;

  /// How one query follows from others.
  struct Step {
    enum class Kind : std::uint8_t { Join, Bytes, Write, Entry };
    Query query;
    Kind kind;
    Term when = {}; ///< For a write: that it gives the answer. Else the last part does.
    std::optional<std::int64_t> offset = {}; ///< Of the query in the write.
    llvm::SmallVector<Query, 2> parts = {};
    bool isUndefined = false; ///< The bytes say only whether it is poison.
  };

  static Key keyOf(const Query& query);
  /// A constant has a history of its own, which is written when it is first needed.
  static Query begin(Query query);
  /// The same query at the latest time that matters to it.
  Query settle(Query query);
  Step plan(const Query& query);
  void planWrite(Step& step, const Write& write);
  Answer finish(const Step& step);

  // In reader_values.cpp.
  Term offsetIn(const Write& write, const Step& step) const;
  Answer written(const Write& write, const Step& step);
  Answer partOfScalar(const Write& write, const Step& step);
  Answer unknown(const Query& query, Term epoch, const Captures& reaches);
  Answer assemble(const Query& query, llvm::ArrayRef<Answer> bytes) const;
  Term digest(const Write& write, llvm::ArrayRef<Answer> parts);

  History& history_;
  World& world_;
  std::function<Term(unsigned)> undefined_;
  llvm::DenseMap<Key, Answer> answers_;
};

} // namespace assay
