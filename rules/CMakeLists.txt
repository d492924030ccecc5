assay_component(. USES encoders_llvm)
assay_mlir_component(mlir USES rules encoders_mlir)
assay_mlir_component(pdl USES rules)
