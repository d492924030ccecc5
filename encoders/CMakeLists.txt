assay_component(term USES external::llvm fmt::fmt)
assay_component(semantics USES encoders_term)
assay_component(llvm USES encoders_semantics)
assay_mlir_component(mlir USES encoders_llvm)
