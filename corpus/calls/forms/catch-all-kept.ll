; expect: proved
; Each form stays where it was.

declare void @f()
declare i32 @personality(...)

define void @src() personality ptr @personality {
  invoke void @f() to label %more unwind label %x
more:
  invoke void @f() to label %done unwind label %y
x:
  %e = landingpad { ptr, i32 } catch ptr null
  ret void
y:
  %g = landingpad { ptr, i32 } cleanup
  ret void
done:
  ret void
}

define void @tgt() personality ptr @personality {
  %unused = add i8 0, 0
  invoke void @f() to label %more unwind label %x
more:
  invoke void @f() to label %done unwind label %y
x:
  %e = landingpad { ptr, i32 } catch ptr null
  ret void
y:
  %g = landingpad { ptr, i32 } cleanup
  ret void
done:
  ret void
}
