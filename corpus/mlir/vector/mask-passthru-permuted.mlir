// expect: unknown
// The mask has the axes of the tensor, and the passthru those of the vector.

func.func @src(%m: vector<2x2xi1>, %t: tensor<2x2xi8>, %b: vector<2x2xi8>, %p: i8) -> vector<2x2xi8> {
  %c = arith.constant 0 : index
  %r = vector.mask %m, %b { vector.transfer_read %t[%c,%c], %p {permutation_map = affine_map<(i,j)->(j,i)>} : tensor<2x2xi8>, vector<2x2xi8> } : vector<2x2xi1> -> vector<2x2xi8>
  return %r : vector<2x2xi8>
}

func.func @tgt(%m: vector<2x2xi1>, %t: tensor<2x2xi8>, %b: vector<2x2xi8>, %p: i8) -> vector<2x2xi8> {
  return %b : vector<2x2xi8>
}
