#pragma once

#include <fmt/format.h>

#include <map>
#include <string>

namespace assay::fuzz {

/// Counts, in named rows.
class Tally {
public:
  void add(std::string_view row, std::string_view what, double amount = 1) {
    rows_[std::string(row)][std::string(what)] += amount;
  }
  double count(const std::string& row, const std::string& what) { return rows_[row][what]; }

  void print() const {
    for (const auto& [row, counts] : rows_) {
      std::string line;
      for (const auto& [what, count] : counts)
        line += fmt::format("{} {} {:.0f}", line.empty() ? ":" : ",", what, count);
      fmt::print("{}{}\n", row, line);
    }
  }

private:
  std::map<std::string, std::map<std::string, double>> rows_;
};

} // namespace assay::fuzz
