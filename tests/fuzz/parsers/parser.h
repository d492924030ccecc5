#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace assay::fuzz {

// Each gives its input to a parser, checks the outcome, and returns whether the input was accepted.
// Any exception but the parser's own error for bad input is a fault. They run in a scratch folder.

bool feedAliveRules(const std::string& input);
bool feedPairRules(const std::string& input);
bool feedRunLines(const std::string& input);
bool feedCase(const std::string& input);
bool feedBaseline(const std::string& input);
bool feedReport(const std::string& input);
bool feedCacheEntry(const std::string& input);
bool feedMessages(const std::string& input);
bool feedOptions(const std::string& input);
bool feedText(const std::string& input);

/// Aborts, so that the input is saved, unless the property holds.
void require(bool holds, const char* property);

/// Returns the path.
std::string save(const std::string& path, llvm::StringRef bytes);

/// The text as an editor on Windows saves it.
std::string withCrlf(llvm::StringRef text);

} // namespace assay::fuzz
