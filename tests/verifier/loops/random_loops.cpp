#include "random_loops.h"

#include <fmt/format.h>

#include <utility>

namespace assay {
namespace {

using Names = std::vector<std::string>;

class Writer {
public:
  Writer(unsigned shape, Storage storage, const std::vector<unsigned>& genes)
      : shape_(shape), storage_(storage), genes_(genes) {}

  std::string function(const std::string& name) && {
    const std::string attribute = pick({"", "mustprogress"});
    const bool isNested = hasShape();
    const bool hasSecond = !isNested && hasShape();
    startBlock("entry");
    if (storage_ == Storage::Local)
      text_ += "  %kept = alloca i2\n";
    compute();
    loop("first", isNested);
    if (hasSecond)
      loop("second", false);
    compute();
    keep("0");
    return fmt::format("define i2 @{}(i2 {} %a, i2 %b) {} {{\n{}  ret i2 {}\n}}\n", name,
                       hasShape() ? "noundef" : "", attribute, text_, values_.back());
  }

private:
  bool hasShape() { return (std::exchange(shape_, shape_ / 2) & 1) != 0; }
  std::string pick(const Names& names) { return names[genes_.at(nextGene_++) % names.size()]; }

  /// Mostly a recent value.
  std::string operand() {
    Names names{"0", "1", "2", "3", "%a", "%b"};
    for (unsigned copy = 0; copy < 3; ++copy)
      names.insert(names.end(), values_.end() - std::min<int>(values_.size(), 4 - copy),
                   values_.end());
    return pick(names);
  }

  std::string define(const std::string& instruction) {
    std::string name = fmt::format("%v{}", nextGene_);
    text_ += fmt::format("  {} = {}\n", name, instruction);
    return name;
  }

  void compute() {
    const std::string opcode = pick({"add", "add", "add nsw", "add nuw", "sub", "xor", "and", "or",
                                     "mul", "udiv", "freeze", "freeze"});
    const std::string left = operand();
    const std::string right = operand();
    values_.push_back(define(opcode == "freeze"
                                 ? "freeze i2 " + left
                                 : fmt::format("{} i2 {}, {}", opcode, left, right)));
  }

  const char* place() const { return storage_ == Storage::Local ? "%kept" : "@kept"; }

  /// A global gets no undef.
  void keep(const std::string& value) {
    if (storage_ == Storage::Phi)
      return;
    const std::string name = fmt::format("%k{}", stores_++);
    text_ += fmt::format("  {} = freeze i2 {}\n  store i2 {}, ptr {}\n", name, value,
                         storage_ == Storage::Local ? value : name, place());
  }

  void startBlock(const std::string& name) { text_ += (block_ = name) + ":\n"; }

  void branch(const std::string& counter, const std::string& stay, const std::string& leave) {
    const std::string predicate = pick({"ne", "ne", "ult", "slt", "ugt", "eq"});
    const std::string limit = pick({"%a", "%a", "%a", "%b", "0", "3", values_.front()});
    const std::string condition =
        define(fmt::format("icmp {} i2 {}, {}", predicate, counter, limit));
    text_ += fmt::format("  br i1 {}, label %{}, label %{}\n", condition, stay, leave);
  }

  void loop(const std::string& name, bool hasInner) {
    const bool testsFirst = hasShape();
    const std::string before = block_;
    const Names initial{pick({"0", "0", "1", "%b"}), operand()};
    keep(initial[1]);
    text_ += fmt::format("  br label %{}\n", name);
    startBlock(name);
    const std::size_t phisAt = text_.size();
    const Names phis{"%" + name + ".i", "%" + name + ".s"};
    if (storage_ != Storage::Phi)
      text_ += fmt::format("  {} = load i2, ptr {}\n", phis[1], place());
    values_.insert(values_.end(), phis.begin(), phis.end());
    const std::size_t inHeader = values_.size();
    if (testsFirst) {
      branch(phis[0], name + ".body", name + ".exit");
      startBlock(name + ".body");
    }
    compute();
    if (hasInner)
      loop("inner", false);
    compute();
    const std::string carried = pick({values_.back(), values_.back(), values_.back(), phis[0]});
    const std::string step = pick({"add", "add", "add nuw", "add nsw", "sub"});
    const Names next{define(fmt::format("{} i2 {}, {}", step, phis[0], pick({"1", "1", "1", "2"}))),
                     carried};
    keep(carried);
    if (testsFirst) {
      text_ += fmt::format("  br label %{}\n", name);
      values_.resize(inHeader);
    } else {
      branch(next[0], name, name + ".exit");
    }
    for (unsigned index = 0; index < (storage_ == Storage::Phi ? 2 : 1); ++index)
      text_.insert(phisAt, fmt::format("  {} = phi i2 [ {}, %{} ], [ {}, %{} ]\n", phis[index],
                                       initial[index], before, next[index], block_));
    startBlock(name + ".exit");
  }

  unsigned shape_;
  Storage storage_;
  const std::vector<unsigned>& genes_;
  std::size_t nextGene_ = 0;
  unsigned stores_ = 0;
  Names values_;
  std::string block_;
  std::string text_;
};

} // namespace

std::string randomLoops(const std::string& name, unsigned shape, Storage storage,
                        const std::vector<unsigned>& genes) {
  return Writer(shape, storage, genes).function(name);
}

} // namespace assay
