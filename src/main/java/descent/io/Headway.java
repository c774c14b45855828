package descent.io;

/** Hears how far a long job has come. The job may find more to do as it goes. */
public interface Headway {
  Headway UNHEARD = new Headway() {};

  default void expect(int more) {}

  default void advance() {}
}
