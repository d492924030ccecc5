// expect: refuted
// Like any constant, the case is cut to the width of `index`, where it is -1.

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  func.func @src(%x: index) -> i1 {
    %yes = arith.constant true
    %no = arith.constant false
    %r = scf.index_switch %x -> i1
    case 4294967295 {
      scf.yield %yes : i1
    }
    default {
      scf.yield %no : i1
    }
    return %r : i1
  }

  func.func @tgt(%x: index) -> i1 {
    %no = arith.constant false
    return %no : i1
  }
}
