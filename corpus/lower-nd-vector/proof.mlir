// The rule's own proof, so that a false entry in a table or a fault in the transform fails the gate.
// prove: lower-nd-vector
// expect: proved
