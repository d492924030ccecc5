// Edits are made on printed IR, and the IR's own parser and verifier throw out those that make no
// sense. So one set of edits serves LLVM IR, MLIR and dialects from plugins, where edits on objects
// would have to know the types and constraints of each op. All that is read here is a guess, and a
// wrong one costs one candidate.

#include "verifier/search/edit/listing.h"

#include <llvm/ADT/StringExtras.h>

namespace assay::edit {
namespace {

bool isWordPart(char c) { return llvm::isAlnum(c) || Text("_.$%@#!^?+-").contains(c); }

bool isScalarType(Text word) {
  for (Text name : {"half", "bfloat", "float", "double", "ptr", "index", "bf16"})
    if (word == name)
      return true;
  return (word.consume_front("i") || word.consume_front("f")) && !word.empty() &&
         llvm::all_of(word, llvm::isDigit);
}

bool isHeader(Text line) {
  return line.starts_with("define ") ||
         (line.ends_with("{") && line.ltrim().split(' ').first.ends_with(".func"));
}

bool opens(Text line) { return line.ends_with("{") || line.ends_with("["); }

/// The line with all that it opens. Printers indent, so the end is the next line as far left.
Text extentOf(Text line, Text text) {
  const size_t indent = line.find_first_not_of(' ');
  Text rest = between(line.end(), text.end()).substr(1);
  for (bool open = opens(line); open && !rest.empty();) {
    const Text next = rest.split('\n').first;
    rest = rest.substr(next.size() + 1);
    open = next.find_first_not_of(' ') > indent || opens(next) || next.ltrim().starts_with("^");
  }
  return between(line.begin(), rest.begin());
}

std::vector<Text> valuesIn(Text text) {
  std::vector<Text> words = wordsOf(text);
  std::erase_if(words, [](Text word) { return !word.starts_with("%"); });
  return words;
}

} // namespace

Listing::Listing(Text text, bool isMlir) : text_(text), isMlir_(isMlir) {
  Text header;
  for (Text line : llvm::split(text, '\n')) {
    if (isHeader(line))
      header = line;
    if (header.empty() || header.data() == line.data() || !line.starts_with(" "))
      continue;
    const bool defines = line.ltrim().starts_with("%");
    const std::vector<Text> words = wordsOf(defines ? line.split(" = ").second : line);
    if (!words.empty())
      statements_.push_back({line, extentOf(line, text), header,
                             defines ? wordsOf(line).front() : Text(), words.front(),
                             valuesIn(between(words.front().end(), line.end()))});
  }
}

std::vector<Text> Listing::valuesBefore(const Statement& statement) const {
  std::vector<Text> values = valuesIn(statement.header);
  for (const Statement* other = statements_.data(); other != &statement; ++other)
    if (other->header.data() == statement.header.data() && !other->result.empty())
      values.push_back(other->result);
  return values;
}

std::vector<Text> Listing::usesOf(Text value, const Statement& statement) const {
  std::vector<Text> uses;
  for (const Statement& user : statements_)
    if (user.header.data() == statement.header.data())
      llvm::copy_if(user.operands, std::back_inserter(uses),
                    [&](Text operand) { return operand == value; });
  return uses;
}

std::vector<Text> Listing::likelyTypes(const Statement& statement) const {
  std::vector<Text> spelt = typesIn(statement.line);
  // The line that closes a region may hold the type, and LLVM spells it at each use.
  llvm::append_range(spelt, typesIn(statement.whole.rtrim().rsplit('\n').second));
  for (const Statement& user : statements_)
    if (user.header.data() == statement.header.data() &&
        llvm::is_contained(user.operands, statement.result))
      llvm::append_range(spelt, typesIn(user.line));
  if (statement.operation.contains("cmp"))
    spelt.emplace_back("i1");
  std::vector<Text> types;
  for (Text type : spelt)
    if (!llvm::is_contained(types, type))
      types.push_back(type);
  return types;
}

std::string Listing::with(std::vector<Change> changes) const {
  llvm::sort(changes, [](const Change& a, const Change& b) {
    return std::pair(a.place.begin(), a.place.end()) < std::pair(b.place.begin(), b.place.end());
  });
  std::string result;
  const char* done = text_.begin();
  for (const auto& [place, text] : changes) {
    if (place.begin() < done)
      continue;
    result.append(done, place.begin()).append(text);
    done = place.end();
  }
  return result.append(done, text_.end());
}

std::vector<Text> wordsOf(Text text) {
  std::vector<Text> words;
  for (size_t at = 0; at < text.size(); ++at) {
    const size_t start = at;
    while (at < text.size() && (isWordPart(text[at]) || text[at] == '"'))
      at = (text[at] == '"' ? std::min(text.find('"', at + 1), text.size() - 1) : at) + 1;
    if (at > start)
      words.push_back(text.slice(start, at));
  }
  return words;
}

std::vector<Text> typesIn(Text text) {
  std::vector<Text> types;
  for (Text word : wordsOf(text)) {
    if (!types.empty() && word.begin() < types.back().end())
      continue;
    const Text rest = between(word.end(), text.end());
    if (isScalarType(word))
      types.push_back(word);
    else if (rest.starts_with("<") &&
             (word == "vector" || word == "tensor" || word == "complex" || word == "memref"))
      types.push_back(throughClosing(between(word.begin(), text.end()), '<', '>'));
    else if (rest.starts_with(" x ") && between(text.begin(), word.begin()).ends_with("<"))
      types.push_back(throughClosing(between(word.begin() - 1, text.end()), '<', '>'));
  }
  return types;
}

std::vector<Text> numbersIn(Text line) {
  std::vector<Text> numbers = wordsOf(line);
  std::erase_if(numbers, [&](Text word) {
    double number = 0;
    return !llvm::isDigit(word.back()) || !llvm::to_float(word, number) ||
           between(word.end(), line.end()).starts_with(" x ") ||
           between(line.begin(), word.begin()).ends_with("align ");
  });
  return numbers;
}

Text throughClosing(Text text, char open, char close) {
  size_t depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    depth += text[at] == open;
    if (text[at] != close || depth == 0)
      continue;
    if (--depth == 0)
      return text.take_front(at + 1);
  }
  return text;
}

} // namespace assay::edit
