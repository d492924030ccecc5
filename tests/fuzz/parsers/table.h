#pragma once

#include "parsers/parser.h"

#include <array>
#include <cstdint>

namespace assay::fuzz {

struct Parser {
  std::string_view name;
  bool (*feed)(const std::string& input);
  /// The seeds are the files of `seeds/NAME`, and those of this folder of the corpus, if any.
  std::string_view corpusFolder;
  std::string_view corpusExtension;
  unsigned weight; ///< Its share of a long run.
  std::uint64_t quickRounds;
  /// False where a long input would test only LLVM's parser, or fill a socket.
  bool takesLongInputs = true;
};

constexpr std::array parsers{
    Parser{"alive-rules", feedAliveRules, "rule-files", ".opt", 10, 10'000},
    Parser{"pair-rules", feedPairRules, "rule-files", ".ll", 5, 5'000, false},
    Parser{"run-lines", feedRunLines, "", "", 3, 10'000},
    Parser{"cases", feedCase, "rule-files", ".ll", 5, 5'000},
    Parser{"baselines", feedBaseline, "", "", 3, 3'000},
    Parser{"reports", feedReport, "", "", 8, 3'000},
    Parser{"cache-entries", feedCacheEntry, "", "", 2, 3'000},
    Parser{"messages", feedMessages, "rule-files", ".opt", 1, 3'000, false},
    Parser{"options", feedOptions, "", "", 1, 3'000},
    Parser{"text", feedText, "rule-files", "", 2, 5'000},
};

} // namespace assay::fuzz
