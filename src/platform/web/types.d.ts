// For the type checker alone.

/** What `rhomb export` writes into index.html. */
interface Settings {
  id: string;
  release: string;
  sizes: Record<string, number>;
  touch: string[];
  /** Flags of `rhomb play`. */
  arguments: string[];
}

/** Tells the engine of something that the user did. window.cpp reads these. */
type Reporter = (event: { kind: string } & Record<string, unknown>) => void;

declare function makeEngine(module: object): Promise<any>;
