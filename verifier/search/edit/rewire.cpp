#include "verifier/search/edit/rewire.h"

namespace assay::edit {
namespace {

/// From a function's name to the end of its parameters.
Text nameAndParameters(Text header) {
  return throughClosing(header.substr(header.find('@')), '(', ')');
}

} // namespace

std::string replacedBy(const Listing& listing, const Statement& statement, Text value) {
  std::vector<Change> changes{{statement.whole, ""}};
  for (Text use : listing.usesOf(statement.result, statement))
    changes.push_back({use, value.str()});
  return listing.with(changes);
}

std::string madeArgument(const Listing& listing, const Statement& statement, Text type) {
  const Text signature = nameAndParameters(statement.header);
  const std::string name = statement.result.str();
  return listing.with(
      {{statement.whole, ""},
       {before(signature.take_back()),
        (signature.ends_with("()") ? "" : ", ") +
            (listing.isMlir() ? name + ": " + type.str() : type.str() + " " + name)}});
}

std::string returning(const Listing& listing, const Statement& statement, Text type) {
  const Text header = statement.header;
  const Text signature = nameAndParameters(header);
  const std::string name = statement.result.str();
  std::vector<Change> changes{
      listing.isMlir()
          ? Change{between(signature.end(), header.end()), " -> " + type.str() + " {"}
          : Change{between(header.begin(), signature.begin()), "define " + type.str() + " "}};
  for (const Statement& exit : listing.statements())
    if (exit.header.data() == header.data() &&
        (exit.operation == "ret" || exit.operation == "return"))
      changes.push_back({exit.line, listing.isMlir() ? "return " + name + " : " + type.str()
                                                     : "ret " + type.str() + " " + name});
  return listing.with(changes);
}

std::vector<Text> scalarTypesOf(const Listing& listing) {
  std::vector<Text> places;
  for (Text type : typesIn(listing.text())) {
    const Text last = wordsOf(type).back();
    places.push_back(last == "index" || !last.contains('x') ? last : last.rsplit('x').second);
  }
  std::erase_if(places, [](Text place) { return place.empty(); });
  for (const Statement& statement : listing.statements())
    if (statement.operation == "shufflevector" && typesIn(statement.line).size() > 2)
      std::erase_if(places, [&, mask = statement.line.rfind(" x i32>")](Text place) {
        return place.begin() > statement.line.substr(mask).begin() &&
               place.begin() < statement.line.end();
      });
  return places;
}

std::string retyped(const Listing& listing, Text from, Text to) {
  std::vector<Change> changes;
  for (Text place : scalarTypesOf(listing))
    if (place == from)
      changes.push_back({place, to.str()});
  return listing.with(changes);
}

} // namespace assay::edit
