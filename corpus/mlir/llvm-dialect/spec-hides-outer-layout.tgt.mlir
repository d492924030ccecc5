module attributes {llvm.data_layout = "E"} {
  module @inner attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
    llvm.func @f(%x: i16) -> vector<2xi8> {
      %r = llvm.bitcast %x : i16 to vector<2xi8>
      llvm.return %r : vector<2xi8>
    }
  }
}
