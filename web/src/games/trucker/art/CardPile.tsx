import { count as counted } from "../model/words";
import { Box, CREAM, DARK, Label, Transform } from "./primitives";
import { Planet } from "./space";

export function CardPile({ count }: { count: number }) {
  const card = (fill: string) => (
    <Box at={[-27, -37, 54, 74, 7]} fill={fill} edge={DARK} width={2} />
  );
  return (
    <>
      <Transform x={-5} y={1} angle={-9}>
        {card("#b5a78a")}
      </Transform>
      <Transform x={5} y={1} angle={7}>
        {card("#d8cdb2")}
      </Transform>
      {card(CREAM)}
      <Box at={[-22, -32, 44, 64, 4]} fill="url(#tk-dusk)" />
      <Transform y={-7} scale={0.34} angle={-20}>
        <Planet paint="copper" ringed />
      </Transform>
      <Label y={20} size={11} fill={CREAM}>
        {counted(count, "card")}
      </Label>
    </>
  );
}
