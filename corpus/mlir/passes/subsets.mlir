// flags: --passes fold-tensor-subset-ops
// expect: proved

func.func @read_of_slice(%t: tensor<?xi32>, %o: index, %n: index, %i: index, %p: i32) -> vector<4xi32> {
  %s = tensor.extract_slice %t[%o] [%n] [1] : tensor<?xi32> to tensor<?xi32>
  %r = vector.transfer_read %s[%i], %p {in_bounds = [true]} : tensor<?xi32>, vector<4xi32>
  return %r : vector<4xi32>
}
