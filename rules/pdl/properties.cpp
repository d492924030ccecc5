#include "rules/pdl/properties.h"

namespace assay::pdl {

mlir::DictionaryAttr propertiesOf(mlir::Operation& op) {
  const auto all = mlir::dyn_cast_if_present<mlir::DictionaryAttr>(op.getPropertiesAsAttribute());
  return all ? all : mlir::DictionaryAttr::get(op.getContext());
}

void moveIntoProperties(mlir::Operation& op) {
  if (op.getRawDictionaryAttrs().empty())
    return;
  mlir::NamedAttrList properties(propertiesOf(op));
  for (mlir::NamedAttribute extra : op.getRawDictionaryAttrs()) {
    if (!properties.get(extra.getName()))
      continue;
    properties.set(extra.getName(), extra.getValue());
    // A value of the wrong kind stays an attribute, as it would in a file.
    if (mlir::succeeded(op.setPropertiesFromAttribute(properties.getDictionary(op.getContext()),
                                                      [&] { return op.emitError(); })))
      op.removeDiscardableAttr(extra.getName());
  }
}

} // namespace assay::pdl
