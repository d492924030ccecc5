; expect: proved
; The new attributes follow from the old ones, for any copy.

define linkonce_odr i32 @src() willreturn memory(none) {
  ret i32 0
}

define linkonce_odr i32 @tgt() mustprogress nofree nosync willreturn memory(none) {
  ret i32 0
}
