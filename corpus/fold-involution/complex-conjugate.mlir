// The chain may end in one element of a tensor.
// expect: proved
// flags: --rule fold-involution --require-change

func.func @conjugate(%x: tensor<8xcomplex<f32>>, %i: index) -> complex<f32> {
  %n = linalg.map { complex.conj } ins(%x : tensor<8xcomplex<f32>>) outs(%x : tensor<8xcomplex<f32>>)
  %e = tensor.extract %n[%i] : tensor<8xcomplex<f32>>
  %r = complex.conj %e : complex<f32>
  return %r : complex<f32>
}
